import type { Task } from '../../../common/core/task.ts';
import type { Board } from '../board.ts';
import { type Count, TIE } from './analysis.ts';
import { type Chain, chainOf, type Finish, fewestMoves, restingSquares, type Variant } from './chain.ts';
import { Distribution } from './distribution.ts';
import { Elimination } from './elimination.ts';
import { SixAgainTurns } from './six-again.ts';

/** How long a turn at a table takes, unless the user knows better. */
export const SECONDS_PER_TURN = 10;
/** The sums stop when all later rounds together could add less than this share. */
const PRECISION = 1e-14;
/** Numbers that agree this well show that every later round ends the same share of the games. */
const SETTLED = 1e-11;
/** The share of games that `nineInTen` leaves unfinished. */
const ONE_IN_TEN = 0.1;
const CHECK_EVERY = 16;

/** Who plays a board, and by which rules. */
export interface Group extends Partial<Variant> {
  readonly players: number;
  readonly finish: Finish;
  /** Whether a six rolls again, within the same turn. */
  readonly sixAgain?: boolean;
}

/** The figures of a game that ends at the first win. A mean is 'never' if the game may never end. */
export interface GroupFigures {
  /** The last round counts whole. */
  readonly meanRounds: Count;
  /** The turns of all players together, up to the winning one. */
  readonly meanTurns: Count;
  /** Each seat's chance of winning, in order of play; null if out of reach. */
  readonly seatChances: readonly number[] | null;
  /** The round by which 9 in 10 games are over. */
  readonly nineInTen: Count;
}

/** Sums a group's figures round by round from the odds of one player, since pawns never hinder each other. */
class RoundSums {
  rounds = 0;
  meanRounds = 0;
  meanTurns = 0;
  nineInTen: Count = 'out-of-reach';
  /** The chance that one player alone has not yet finished. */
  unfinished = 1;
  readonly seatChances: number[];

  /** Starts before the first round. */
  constructor(players: number) {
    this.seatChances = new Array(players).fill(0);
  }

  /** The chance that nobody has won yet. */
  get open(): number {
    return this.unfinished ** this.seatChances.length;
  }

  /** Adds a round in which one player alone finishes with the chance `won`, and is left `unfinished`. */
  addRound(won: number, unfinished: number): void {
    this.#addTurns(this.open, won / this.unfinished, unfinished / this.unfinished);
    this.unfinished = unfinished;
    this.rounds++;
    if (this.nineInTen === 'out-of-reach' && this.open <= ONE_IN_TEN + TIE) this.nineInTen = this.rounds;
  }

  /** Adds all remaining rounds as a geometric series, given that every turn from now on wins with the same chance. */
  addRest(winning: number): void {
    const logOfGoingOn = this.seatChances.length * Math.log1p(-winning);
    this.#addTurns(this.open / -Math.expm1(logOfGoingOn), winning, 1 - winning);
    const more = Math.log(ONE_IN_TEN / this.open) / logOfGoingOn;
    const [soonest, latest] = [1 - SETTLED, 1 + SETTLED].map((error) => Math.ceil(more * error));
    if (this.nineInTen === 'out-of-reach' && soonest === latest) this.nineInTen = this.rounds + soonest;
  }

  /** Adds the turns of a round that is begun `begun` times a game. Each turn wins or goes on with the given chances. */
  #addTurns(begun: number, winning: number, goingOn: number): void {
    this.meanRounds += begun;
    for (let seat = 0, taken = begun; seat < this.seatChances.length; seat++, taken *= goingOn) {
      this.meanTurns += taken;
      this.seatChances[seat] += taken * winning;
    }
  }
}

/** Tells whether the pawns' spread has stopped changing, and a steady chance of `winning` explains the exact mean left. */
function hasSettled(distribution: Distribution, movesLeft: Float64Array, winning: number): boolean {
  const { least, most } = distribution.decay();
  if (!(most - least < SETTLED)) return false;
  const { shares, playing } = distribution;
  let left = 0;
  for (let square = 0; square < shares.length; square++)
    if (shares[square] > 0) left += shares[square] * movesLeft[square];
  return Math.abs((winning * left) / playing - 1) < SETTLED;
}

/** Follows one player's turns on some squares. */
function turnsOf(
  chain: Chain,
  squares: readonly number[],
  { sixAgain }: Group,
): Distribution | SixAgainTurns {
  return sixAgain ? new SixAgainTurns(chain, squares) : new Distribution(chain, squares);
}

/** Sums the rounds of a board on which every game ends. */
function* certainFigures(
  chain: Chain,
  squares: readonly number[],
  group: Group,
  budget: number,
): Task<GroupFigures> {
  const movesLeft = yield* Elimination.run(chain, squares, (system) => system.solve(() => 1));
  const mostLeft = squares.reduce((most, square) => Math.max(most, movesLeft[square]), 0);
  const [turns, sums] = [turnsOf(chain, squares, group), new RoundSums(group.players)];
  let complete = false;
  while (!complete && turns.effort + sums.rounds * group.players < budget) {
    const before = turns.playing;
    const won = turns.advance();
    sums.addRound(won, turns.playing);
    complete = sums.open * mostLeft <= PRECISION * sums.meanRounds;
    if (complete || sums.rounds % CHECK_EVERY !== 0) continue;
    complete = turns instanceof Distribution && hasSettled(turns, movesLeft, won / before);
    if (complete) sums.addRest(won / before);
    yield;
  }
  const { meanRounds, meanTurns, seatChances, nineInTen } = sums;
  return complete && Number.isFinite(meanTurns)
    ? { meanRounds, meanTurns, seatChances, nineInTen }
    : { meanRounds: 'out-of-reach', meanTurns: 'out-of-reach', seatChances: null, nineInTen };
}

/** Sums the rounds of a board that can trap every player. It has no means, and its seats' chances add up to less than 1. */
function* uncertainFigures(
  chain: Chain,
  winnable: readonly number[],
  group: Group,
  budget: number,
): Task<GroupFigures> {
  const [turns, sums] = [turnsOf(chain, winnable, group), new RoundSums(group.players)];
  let finished = 0;
  let complete = winnable.length === 0;
  while (!complete && turns.effort + sums.rounds * group.players < budget) {
    const won = turns.advance();
    finished += won;
    sums.addRound(won, Math.max(Number.MIN_VALUE, 1 - finished));
    complete = turns.playing <= PRECISION * finished;
    if (sums.rounds % CHECK_EVERY === 0) yield;
  }
  return {
    meanRounds: 'never',
    meanTurns: 'never',
    seatChances: complete ? sums.seatChances : null,
    nineInTen: complete && sums.nineInTen === 'out-of-reach' ? 'never' : sums.nineInTen,
  };
}

/** Works out a group's figures exactly, as far as a `budget` of effort, in squares visited, allows. */
export function* groupFiguresOf(board: Board, group: Group, budget: number): Task<GroupFigures> {
  const chain = chainOf(board, group.finish, group);
  const [fewest, resting] = [fewestMoves(chain), restingSquares(chain)];
  const winnable = resting.filter((square) => fewest[square] >= 0);
  const figuresOf = winnable.length === resting.length ? certainFigures : uncertainFigures;
  return yield* figuresOf(chain, winnable, group, budget);
}

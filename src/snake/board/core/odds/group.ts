import type { Task } from '../../../../common/core/task.ts';
import type { Game } from '../game.ts';
import type { Count } from './analysis.ts';
import { type Chain, chainOf, fewestMoves, restingSquares } from './chain.ts';
import { Distribution } from './distribution.ts';
import { Elimination } from './elimination.ts';
import { CONVERGED, RoundSums } from './round-sums.ts';
import { SixAgainTurns } from './six-again.ts';

/** The sums stop when all later rounds together could add less than this share. */
const PRECISION = 1e-14;
const CHECK_EVERY = 16;

/** Who plays a game, and from where. */
export interface Group {
  readonly players: number;
  /** The square before the first roll, usually 0. A jump or action there has no effect at the start. */
  readonly start?: number;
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

/** Tells whether the pawns' spread has stopped changing, and a steady chance of `winning` explains the exact mean left. */
function hasConverged(distribution: Distribution, movesLeft: Float64Array, winning: number): boolean {
  const { least, most } = distribution.decay();
  if (!(most - least < CONVERGED)) return false;
  const { shares, playing } = distribution;
  let left = 0;
  for (let square = 0; square < shares.length; square++)
    if (shares[square] > 0) left += shares[square] * movesLeft[square];
  return Math.abs((winning * left) / playing - 1) < CONVERGED;
}

/** One player's turns, followed on the squares from which dice can win, and the group's sums that they give. */
class Rounds {
  readonly turns: Distribution | SixAgainTurns;
  readonly sums: RoundSums;
  readonly squares: readonly number[];
  /** Whether every game ends. */
  readonly certain: boolean;
  /** The chance that one player alone has finished. */
  #finished = 0;
  readonly #chain: Chain;
  readonly #throws: Float64Array | undefined;

  /** Starts before the first round. The turns begun on each square will be added to `throws`, unless a six rolls again. */
  constructor(chain: Chain, { players }: Group, sixAgain: boolean, throws?: Float64Array) {
    const [fewest, resting] = [fewestMoves(chain), restingSquares(chain)];
    this.squares = resting.filter((square) => fewest[square] >= 0);
    this.certain = this.squares.length === resting.length;
    this.turns = new (sixAgain ? SixAgainTurns : Distribution)(chain, this.squares);
    this.sums = new RoundSums(players);
    this.#chain = chain;
    this.#throws = throws;
  }

  /** Adds rounds until the rest cannot matter or is known. Tells whether the budget sufficed. */
  *sum(budget: number): Task<boolean> {
    const { turns, sums, squares, certain } = this;
    if (squares.length === 0) return true;
    const movesLeft = certain
      ? yield* Elimination.run(this.#chain, squares, (system) => system.solve(() => 1))
      : null;
    const mostLeft = movesLeft?.reduce((most, left) => Math.max(most, left)) ?? 0;
    while (turns.effort + sums.rounds * sums.seatChances.length < budget) {
      const winning = this.#addRound();
      if (
        certain
          ? sums.open * mostLeft <= PRECISION * sums.meanRounds
          : turns.playing <= PRECISION * this.#finished
      )
        return true;
      if (sums.rounds % CHECK_EVERY !== 0) continue;
      if (movesLeft && turns instanceof Distribution && hasConverged(turns, movesLeft, winning)) {
        this.#addThrows(turns.shares, sums.addRest(winning) / sums.unfinished);
        return Number.isFinite(sums.meanTurns);
      }
      yield;
    }
    return false;
  }

  /** Plays a round, and gives the chance that a turn in it wins. */
  #addRound(): number {
    const { turns, sums } = this;
    const { shares } = turns;
    const before = sums.unfinished;
    const won = turns.advance();
    this.#finished += won;
    const unfinished = this.certain ? turns.playing : Math.max(Number.MIN_VALUE, 1 - this.#finished);
    this.#addThrows(shares, sums.addRound(won, unfinished) / before);
    return won / before;
  }

  /** Counts the turns begun on each square, as a multiple of one player's shares. */
  #addThrows(shares: Float64Array, factor: number): void {
    const throws = this.#throws;
    if (throws)
      for (let square = 0; square < shares.length; square++) throws[square] += shares[square] * factor;
  }
}

/** Works out a group's figures exactly, as far as a `budget` of effort, in squares visited, allows. */
export function* groupFiguresOf(game: Game, group: Group, budget: number): Task<GroupFigures> {
  const rounds = new Rounds(chainOf(game, group.start), group, game.rules.sixAgain);
  const complete = yield* rounds.sum(budget);
  const { sums, certain } = rounds;
  const [meanRounds, meanTurns] = [sums.meanRounds, sums.meanTurns].map((mean): Count => {
    if (!certain) return 'never';
    return complete ? mean : 'out-of-reach';
  });
  const neverNine = complete && !certain && sums.nineInTen === 'out-of-reach';
  return {
    meanRounds,
    meanTurns,
    seatChances: complete ? sums.seatChances : null,
    nineInTen: neverNine ? 'never' : sums.nineInTen,
  };
}

/**
 * Counts all players' throws in a game, from each square from which dice can win. It is null if that is too
 * much work.
 */
export function* groupThrowsOf(game: Game, group: Group, budget: number): Task<Float64Array | null> {
  const chain = chainOf(game, group.start);
  const throws = new Float64Array(chain.goal + 1);
  const rounds = new Rounds(chain, group, false, throws);
  if (group.players === 1)
    return yield* Elimination.run(chain, rounds.squares, (system) => system.countThrows());
  return (yield* rounds.sum(budget)) ? throws : null;
}

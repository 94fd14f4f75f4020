import type { Task } from '../../../../common/core/task.ts';
import type { Game } from '../game.ts';
import type { Count } from './analysis.ts';
import { type Chain, chainOf, fewestMoves, meanCost, restingSquares } from './chain.ts';
import { Distribution } from './distribution.ts';
import { Elimination } from './elimination.ts';
import { estimateOf, isEstimated, roundReaching } from './estimate.ts';
import { CONVERGED, RoundSums } from './round-sums.ts';

/** The sums stop when all later rounds together could add less than this share. */
const PRECISION = 1e-14;
const CHECK_EVERY = 16;
/** What a played roll costs, in squares visited. */
const ROLL_EFFORT = 4;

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
  /** Present if the figures come from seeded play, and are within 1% instead of exact. */
  readonly estimated?: true;
}

/** Tells whether the pawns' spread has stopped changing, and a steady chance of `winning` explains the exact mean left. */
function hasConverged(distribution: Distribution, movesLeft: Float64Array, winning: number): boolean {
  const { least, most } = distribution.decay();
  if (!(most - least < CONVERGED)) return false;
  return Math.abs(winning * distribution.meanLeft(movesLeft) - 1) < CONVERGED;
}

/** One player's turns, followed on the squares from which dice can win, and the group's sums that they give. */
class Rounds {
  readonly turns: Distribution;
  readonly sums: RoundSums;
  readonly squares: readonly number[];
  /** Whether every game ends. */
  readonly certain: boolean;
  /** The chance that one player alone has finished. */
  #finished = 0;
  readonly #chain: Chain;
  readonly #throws: Float64Array | undefined;

  /** Starts before the first round. The throws from each square will be added to `throws`. */
  constructor(chain: Chain, players: number, throws?: Float64Array) {
    const [fewest, resting] = [fewestMoves(chain), restingSquares(chain)];
    this.squares = resting.filter((square) => fewest[square] >= 0);
    this.certain = this.squares.length === resting.length;
    this.turns = new Distribution(chain, this.squares);
    this.sums = new RoundSums(players);
    this.#chain = chain;
    this.#throws = throws;
  }

  /** Adds rounds until the rest cannot matter or is known. Tells whether the budget sufficed. */
  *sum(budget: number): Task<boolean> {
    const { turns, sums, squares, certain } = this;
    if (squares.length === 0) return true;
    const movesLeft = certain
      ? yield* Elimination.run(this.#chain, squares, (system) =>
          system.solve((square) => meanCost(this.#chain, square)),
        )
      : null;
    const mostLeft = movesLeft?.reduce((most, left) => Math.max(most, left)) ?? 0;
    while (turns.effort + sums.rounds * sums.seatChances.length < budget) {
      const before = sums.unfinished;
      const winning = this.#addRound();
      if (
        certain
          ? sums.open * mostLeft <= PRECISION * sums.meanRounds
          : turns.playing <= PRECISION * this.#finished
      )
        return true;
      if (sums.rounds % CHECK_EVERY !== 0) continue;
      if (movesLeft && hasConverged(turns, movesLeft, winning)) {
        this.#addThrows(sums.addRest(winning) / before);
        return Number.isFinite(sums.meanTurns);
      }
      yield;
    }
    return false;
  }

  /** Plays a round, and gives the chance that a turn in it wins. */
  #addRound(): number {
    const { turns, sums } = this;
    const before = sums.unfinished;
    const won = turns.advance();
    this.#finished += won;
    const unfinished = this.certain ? turns.playing : Math.max(Number.MIN_VALUE, 1 - this.#finished);
    this.#addThrows(sums.addRound(won, unfinished) / before);
    return won / before;
  }

  /** Counts the throws from each square, as a multiple of those in one player's last turn. */
  #addThrows(factor: number): void {
    if (this.#throws) this.turns.addThrows(this.#throws, factor);
  }
}

/** Tells whether a group must be played to be known. Where dice cannot win at all, the exact figures say so. */
export function needsPlay(chain: Chain, players: number): boolean {
  if (!isEstimated(chain.track.rules, players)) return false;
  const fewest = fewestMoves(chain);
  return fewest[chain.start] >= 0 || fewest[0] >= 0;
}

/** Estimates the figures of a group whose pawns bump each other. */
function* playedFiguresOf(chain: Chain, players: number, budget: number): Task<GroupFigures> {
  const estimate = yield* estimateOf(chain, players, budget / ROLL_EFFORT);
  return {
    meanRounds: estimate?.meanRounds ?? 'out-of-reach',
    meanTurns: estimate?.meanTurns ?? 'out-of-reach',
    seatChances: estimate?.seatChances ?? null,
    nineInTen: estimate ? roundReaching(estimate, 0.9) : 'out-of-reach',
    estimated: true,
  };
}

/** Works out a group's figures, as far as a `budget` of effort, in squares visited, allows. Only `bump` makes them inexact. */
export function* groupFiguresOf(game: Game, { players, start }: Group, budget: number): Task<GroupFigures> {
  const chain = chainOf(game, start);
  if (needsPlay(chain, players)) return yield* playedFiguresOf(chain, players, budget);
  const rounds = new Rounds(chain, players);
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
export function* groupThrowsOf(chain: Chain, players: number, budget: number): Task<Float64Array | null> {
  if (needsPlay(chain, players))
    return (yield* estimateOf(chain, players, budget / ROLL_EFFORT))?.throws ?? null;
  const throws = new Float64Array(chain.goal + 1);
  const rounds = new Rounds(chain, players, throws);
  if (players === 1) {
    throws[chain.start] = 1;
    yield* Elimination.run(chain, rounds.squares, (system) => system.countThrows(throws));
    return throws;
  }
  return (yield* rounds.sum(budget)) ? throws : null;
}

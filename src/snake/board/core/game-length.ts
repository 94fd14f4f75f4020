import type { Task } from '../../../common/core/task.ts';
import type { Board } from './board.ts';
import { type Count, TIE } from './odds/analysis.ts';
import { chainOf, fewestMoves, restingSquares } from './odds/chain.ts';
import { chanceOfAny, Distribution } from './odds/distribution.ts';
import { groupFiguresOf } from './odds/group.ts';
import { momentsOf } from './odds/moments.ts';
import type { Finish } from './rules.ts';
import type { Rules } from './step.ts';

/** A curve goes on until fewer than this share of the wins are still to come. */
const TAIL = 0.005;

/** The rules under which a game's length is counted. */
export interface LengthRules extends Partial<Rules> {
  readonly finish?: Finish;
  /** With several players, a length is in rounds up to the first win; otherwise in moves. */
  readonly players?: number;
}

/** How the lengths of games are spread. An `Analysis` is one. */
export interface LengthCurve {
  /** The chance that a game has each length, as far as it was followed. */
  readonly curve: readonly number[];
  readonly mean: number | null;
  readonly median: Count;
  /** With several players, lengths are in rounds; otherwise in moves. */
  readonly players?: number;
}

/** The mean is null if a game may never end, or if a group's rounds take more effort than the `budget`. */
export function* meanLengthOf(board: Board, rules: LengthRules, budget: number): Task<number | null> {
  const { finish = 'pass', players = 1 } = rules;
  if (players === 1) return (yield* momentsOf(chainOf(board, rules))).mean;
  const { meanRounds } = yield* groupFiguresOf(board, { ...rules, finish, players }, budget);
  return typeof meanRounds === 'number' ? meanRounds : null;
}

/** Follows games until nearly all that can be won are over, or the `budget` of effort is spent. */
export function* lengthCurveOf(board: Board, rules: LengthRules, budget: number): Task<LengthCurve> {
  const { players = 1 } = rules;
  const chain = chainOf(board, rules);
  const fewest = fewestMoves(chain);
  const winnable = restingSquares(chain).filter((square) => fewest[square] >= 0);
  if (winnable.length === 0) return { curve: [], mean: null, median: 'never', players: rules.players };
  const distribution = new Distribution(chain, winnable);
  /** Turns one player's chance of having won into the chance that somebody has. */
  const anyOf = (alone: number): number => chanceOfAny(players, alone);
  const curve = [0];
  let median: Count = 'out-of-reach';
  let alone = 0;
  while (distribution.effort < budget && anyOf(alone) < (1 - TAIL) * anyOf(alone + distribution.playing)) {
    const before = anyOf(alone);
    alone += distribution.advance();
    curve.push(anyOf(alone) - before);
    if (median === 'out-of-reach' && anyOf(alone) >= 0.5 - TIE) median = distribution.moves;
    if (distribution.moves % 16 === 0) yield;
  }
  return { curve, mean: yield* meanLengthOf(board, rules, budget), median, players: rules.players };
}

import type { Task } from '../../../../common/core/task.ts';
import type { Game } from '../game.ts';
import { type Chain, chainOf, fewestMoves, restingSquares, shortestRolls, turnsAreMoves } from './chain.ts';
import { type Decay, Distribution } from './distribution.ts';
import { type Moments, momentsOf } from './moments.ts';

/** Chances this close count as equal: rounding must not break a tie, or miss an exact half. */
export const TIE = 1e-12;
/** If a turn ends less than this share of the games in play, the peak is too flat to tell from rounding. */
const CLEAR_FALL = 1e-9;
const CHECK_EVERY = 16;

/** A count of turns or rounds, or why there is none. */
export type Count = number | 'never' | 'out-of-reach';

interface Lengths {
  readonly median: Count;
  readonly mode: Count;
  /** The chance of winning on exactly the nth turn, as far as it was followed. */
  readonly curve: readonly number[];
}

export interface Analysis extends Moments, Lengths {
  /** Whether a turn can be missed or have several rolls, so that the lengths may not be called moves. */
  readonly inTurns: boolean;
  /** The fewest turns that win; -1 if dice cannot. */
  readonly shortest: number;
  /** The rolls of a shortest game; null if dice cannot win. */
  readonly shortestRolls: readonly number[] | null;
}

/** How far to follow the lengths of games. */
export interface Limits {
  /** The most effort to spend, in squares visited. */
  readonly budget: number;
  /** The share of the wins that the curve should cover, even once the median and mode are known. */
  readonly coverage: number;
}

/** Predicts when half of all games are over, if the fastest and the slowest decay agree on it. */
function predictMedian({ moves, playing }: Distribution, { least, most }: Decay): Count {
  const [soonest, latest] = [least, most].map((ratio) =>
    Math.ceil(Math.log(0.5 / playing) / Math.log(ratio)),
  );
  return most < 1 && soonest === latest ? moves + soonest : 'out-of-reach';
}

/** Follows the games that can still be won, turn by turn, until the median and mode are proved or the budget is spent. */
function* lengthsOf(
  chain: Chain,
  winnable: readonly number[],
  { winProbability, certain }: Moments,
  limits: Limits,
): Task<Lengths> {
  const distribution = new Distribution(chain, winnable);
  const curve = [0];
  // If exactly half of all games are won, the median is the length of the longest win. With a loop there is no longest.
  const onlyHalf = Math.abs(winProbability - 0.5) <= TIE;
  let median: Count = winProbability < 0.5 - TIE ? 'never' : 'out-of-reach';
  let [won, peak, peakProved] = [0, 0, false];
  while (distribution.effort < limits.budget) {
    curve.push(distribution.advance());
    const { moves, playing } = distribution;
    won += curve[moves];
    if (curve[moves] > curve[peak] * (1 + TIE)) peak = moves;
    if (median === 'out-of-reach') {
      if (onlyHalf ? playing === 0 && curve[moves] > 1e-250 : won >= 0.5 - TIE) median = moves;
      else if (onlyHalf && moves > 2 * winnable.length) median = 'never';
    }
    peakProved ||= peak > 0 && playing <= curve[peak];
    if (moves % CHECK_EVERY === 0) {
      const decay = distribution.decay();
      peakProved ||= peak > 0 && decay.most < 1 - CLEAR_FALL;
      if (median === 'out-of-reach' && certain) median = predictMedian(distribution, decay);
      yield;
    }
    if (peakProved && median !== 'out-of-reach' && won >= limits.coverage * winProbability) break;
  }
  return { median, mode: peakProved ? peak : 'out-of-reach', curve };
}

/** Works out all the figures of one player's game, from the square `start`. */
export function* analyze(game: Game, limits: Limits, start = 0): Task<Analysis> {
  const chain = chainOf(game, start);
  const fewest = fewestMoves(chain);
  const moments = yield* momentsOf(chain, fewest);
  const known = { ...moments, inTurns: !turnsAreMoves(chain), shortest: fewest[chain.start] };
  if (known.shortest < 0) return { ...known, shortestRolls: null, median: 'never', mode: 'never', curve: [] };
  const winnable = restingSquares(chain).filter((square) => fewest[square] >= 0);
  const lengths = yield* lengthsOf(chain, winnable, moments, limits);
  return { ...known, ...lengths, shortestRolls: shortestRolls(chain, fewest) };
}

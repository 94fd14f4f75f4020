import type { Task } from '../../../common/core/task.ts';
import type { Game } from './game.ts';
import { type Count, TIE } from './odds/analysis.ts';
import { type Chain, chainOf, fewestMoves, restingSquares } from './odds/chain.ts';
import { chanceOfAny, Distribution } from './odds/distribution.ts';
import { estimateOf, roundReaching } from './odds/estimate.ts';
import { type Group, groupFiguresOf, needsPlay } from './odds/group.ts';
import { momentsOf } from './odds/moments.ts';

/** A curve goes on until fewer than this share of the wins are still to come. */
const TAIL = 0.005;

/** How the lengths of games are spread. An `Analysis` is one. */
export interface LengthCurve {
  /** The chance that a game has each length, as far as it was followed. */
  readonly curve: readonly number[];
  readonly mean: number | null;
  readonly median: Count;
  /** With several players, lengths are in rounds; otherwise in turns. */
  readonly players?: number;
}

/** The mean is null if a game may never end, or if a group's rounds take more effort than the `budget`. */
export function* meanLengthOf(game: Game, group: Partial<Group>, budget: number): Task<number | null> {
  const { players = 1 } = group;
  const chain = chainOf(game, group.start);
  if (players === 1) return (yield* momentsOf(chain)).mean;
  if (needsPlay(chain, players)) return (yield* estimateOf(chain, players))?.meanRounds ?? null;
  const { meanRounds } = yield* groupFiguresOf(game, { ...group, players }, budget);
  return typeof meanRounds === 'number' ? meanRounds : null;
}

/** Takes the curve of a group whose pawns bump each other from seeded play. */
function* playedCurveOf(chain: Chain, players: number): Task<LengthCurve> {
  const estimate = yield* estimateOf(chain, players);
  if (!estimate) return { curve: [], mean: null, median: 'out-of-reach', players };
  const curve = estimate.curve.slice(0, roundReaching(estimate, 1 - TAIL) + 1);
  return { curve, mean: estimate.meanRounds, median: roundReaching(estimate, 0.5), players };
}

/** Follows games until nearly all that can be won are over, or the `budget` of effort is spent. */
export function* lengthCurveOf(game: Game, group: Partial<Group>, budget: number): Task<LengthCurve> {
  const { players = 1 } = group;
  const chain = chainOf(game, group.start);
  if (needsPlay(chain, players)) return yield* playedCurveOf(chain, players);
  const fewest = fewestMoves(chain);
  const winnable = restingSquares(chain).filter((square) => fewest[square] >= 0);
  if (winnable.length === 0) return { curve: [], mean: null, median: 'never', players: group.players };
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
  return { curve, mean: yield* meanLengthOf(game, group, budget), median, players: group.players };
}

/** Tells whether there is anything to draw: some game must end within the lengths that were followed. */
export function canPlot({ curve }: LengthCurve): boolean {
  return curve.some((chance) => chance > 0);
}

import type { Task } from '../../../common/core/task.ts';
import type { Game } from './game.ts';
import type { Group } from './odds/group.ts';
import { trafficOf, visitsFrom, visitsOf } from './odds/traffic.ts';

/** How often a game lands on each square. */
export interface HeatMap {
  /** The mean visits of all players together, by square. */
  readonly visits: Float64Array;
  /** True if there are no such means. The visits are then one pawn's, for as long as it was followed. */
  readonly cutShort: boolean;
}

/** Works out the heat map of whole games, unless a game may never end or the `budget` of effort is too small. */
export function* heatMapOf(game: Game, group: Group, budget: number): Task<HeatMap> {
  const traffic = yield* trafficOf(game, group, budget);
  const visits = traffic && visitsFrom(traffic);
  if (visits?.every(Number.isFinite)) return { visits, cutShort: false };
  return { visits: yield* visitsOf(game, budget), cutShort: true };
}

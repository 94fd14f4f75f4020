import type { Random } from '../../../common/core/random.ts';
import type { Result } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { goalOf, type Shape } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { searchWithBumps } from './bumps.ts';
import { type BoardOrder, type GeneratorFault, layOut } from './layout.ts';

export const MAX_JUMPS_PER_KIND = 1000;
/** How many other numbers of snakes and ladders are tried for a length in minutes. */
const MOST_REBALANCINGS = 6;

/** What kind of board is wanted. A count that is left out is the usual one, or for minutes one that reaches them. */
export interface GeneratorOptions extends Partial<BoardOrder> {
  readonly length: BoardOrder['length'];
}

/** The count applies to snakes and to ladders alike. A single row or column has no room for any. */
export function defaultJumpCount(shape: Shape): number {
  if (Math.min(shape.columns, shape.rows) === 1) return 0;
  return Math.max(0, Math.round(Math.sqrt(goalOf(shape))) - 2);
}

/** Lowers the usual count where words and pictures leave few squares bare, unless too few for a snake and a ladder. */
export function usualJumpCount(game: Game): number {
  const bare = goalOf(game) - 1 - [...game.squares.keys()].filter((square) => square < goalOf(game)).length;
  return Math.min(defaultJumpCount(game), Math.floor(bare / 2) || Number.POSITIVE_INFINITY);
}

/** Adds snakes and takes ladders away for a `change` above 0, or the reverse. Chosen counts stay, and so does the last of a kind. */
function rebalanced(game: Game, { snakes, ladders, length }: GeneratorOptions, change: number): BoardOrder {
  const usual = usualJumpCount(game);
  /** Changes the usual count by some steps, each a quarter of it. */
  const changed = (steps: number): number =>
    Math.max(Math.min(usual, 1), usual + steps * Math.ceil(usual / 4));
  return { snakes: snakes ?? changed(change), ladders: ladders ?? changed(-change), length };
}

/** Lays out the usual numbers of jumps, and then ever more uneven ones while the minutes are out of reach. */
function* layOutAnyCounts(
  game: Game,
  options: GeneratorOptions,
  random: Random,
): Task<Result<Game, GeneratorFault>> {
  let order = rebalanced(game, options, 0);
  let best = yield* layOut(game, order, random);
  for (let step = 1; step <= MOST_REBALANCINGS; step++) {
    if (best.ok || best.error.kind !== 'mean' || best.error.wanted.unit !== 'minutes') break;
    const [{ nearest, wanted }, last] = [best.error, order];
    order = rebalanced(game, options, step * Math.sign(wanted.amount - nearest));
    if (order.snakes === last.snakes && order.ladders === last.ladders) break;
    const next = yield* layOut(game, order, random);
    if (next.ok) return next;
    if (next.error.kind !== 'mean') break;
    if (Math.abs(next.error.nearest - wanted.amount) < Math.abs(nearest - wanted.amount)) best = next;
  }
  return best;
}

/** Replaces a game's jumps and keeps all else, with a bounded number of tries. The same random source gives the same jumps. */
export function generateBoard(
  game: Game,
  options: GeneratorOptions,
  random: Random,
): Task<Result<Game, GeneratorFault>> {
  const bare = { ...game, jumps: [] };
  if (!options.length) return layOutAnyCounts(bare, options, random);
  return searchWithBumps(bare, options.length, (plain, length) =>
    layOutAnyCounts(plain, { ...options, length }, random),
  );
}

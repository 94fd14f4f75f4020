import { tr } from '../../../../common/view/translate.ts';
import { isLadder, type Jump } from '../../core/board.ts';
import { jumpsAt } from '../../core/cursor.ts';
import type { Game } from '../../core/game.ts';
import { describeSquare } from './square-wording.ts';

/** Of the jumps that end on one square, no more than this are named and lifted. */
export const MOST_JUMPS = 3;

/** Writes where a jump leads. */
function formatJump({ from, to }: Jump): string {
  return `${from} → ${to}`;
}

/** The label lists the square's jumps, or its number if it has none. */
export function labelCursor(square: number, jumps: readonly Jump[]): string {
  if (jumps.length === 0) return String(square);
  return jumps.slice(0, MOST_JUMPS).map(formatJump).join(', ') + (jumps.length > MOST_JUMPS ? ', …' : '');
}

/** Tells a screen reader what is under the cursor. */
export function describeCursor(game: Game, square: number): string {
  const label = describeSquare(game, square);
  const jumps = jumpsAt(game, square);
  const parts = jumps.slice(0, MOST_JUMPS).map((jump) => {
    const way = formatJump(jump);
    return isLadder(jump) ? tr('ladder {way}', { way }) : tr('snake {way}', { way });
  });
  if (jumps.length > MOST_JUMPS) parts.push(tr('and {count} more', { count: jumps.length - MOST_JUMPS }));
  return [tr('Cursor on {square}', { square }), ...(label ? [label] : []), ...parts].join(', ');
}

import { tr } from '../../common/view/translate.ts';
import { type Board, goalOf, isLadder, type Jump } from '../core/board.ts';
import type { JumpFault } from '../core/board-rules.ts';

/** Names a jump: "ladder from 4 to 14". */
export function nameJump(jump: Jump): string {
  return isLadder(jump)
    ? tr('ladder from {from} to {to}', { ...jump })
    : tr('snake from {from} to {to}', { ...jump });
}

/** Gives the validator's reason, naming squares where a file's complaint names lines. */
export function describeJumpFault({ jumps }: Board, fault: JumpFault): string {
  const square = jumps[fault.at.index][fault.at.end];
  switch (fault.kind) {
    case 'off-board':
      return tr('Square {square} is outside the board.', { square });
    case 'no-length':
      return tr('A snake or ladder cannot start and end on the same square, {square}.', { square });
    case 'shared-start':
      return tr('Two snakes or ladders cannot start on square {square}.', { square });
    case 'chain':
      return tr('A snake or ladder cannot end on square {square}, where another starts.', { square });
  }
}

/** Says where the cursor is, and which jumps start or end there. */
export function describeCursor(board: Board, square: number): string {
  const here = board.jumps.filter(({ from, to }) => from === square || to === square).slice(0, 5);
  return [tr('Square {square} of {goal}', { square, goal: goalOf(board) }), ...here.map(nameJump)].join(', ');
}

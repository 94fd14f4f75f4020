import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import type { Doubt } from '../core/doubts.ts';

/** Says what else a legal file's first number may mean. */
export function describeDoubt({ columns: number }: Board, { kind, side }: Doubt): string {
  return kind === 'square-count'
    ? tr(
        '{number} is read as the side, but no square is above it; it is likely a count of squares, for side {side}',
        { number, side },
      )
    : tr(
        '{number} is read as the side, but as many pairs follow; it may be a count of jumps, which fit side {side}',
        { number, side },
      );
}

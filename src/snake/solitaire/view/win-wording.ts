import { tr, trn } from '../../../common/view/translate.ts';
import type { Pawn } from '../../board/core/pawn.ts';
import type { Tally } from '../../board/core/tally.ts';
import { describeMoveCount } from '../../board/view/wording/wording.ts';
import type { Standing } from '../core/best-games.ts';

/** Words the first line of the win dialog. */
export function describeWin({ moves }: Pawn): string {
  return trn('You reached the goal in {count} move.', 'You reached the goal in {count} moves.', moves);
}

/** Words the count of ladders climbed. */
export function describeLadders({ ladders }: Tally): string {
  return trn('{count} ladder', '{count} ladders', ladders);
}

/** Words the count of snakes met. */
export function describeSnakes({ snakes }: Tally): string {
  return trn('{count} snake', '{count} snakes', snakes);
}

/** Says how a game stands to the best on its board. */
export function describeStanding({ kind, best }: Standing): string {
  const moves = describeMoveCount(best ?? 0);
  const toBeat = best === undefined ? '' : tr('Best game on this board: {moves}.', { moves });
  switch (kind) {
    case 'first':
      return tr('That is the best game so far on this board. Can you beat it?');
    case 'better':
      return tr('A new best game on this board! The old best: {moves}.', { moves });
    case 'equal':
      return tr('That equals the best game on this board!');
    case 'worse':
      return toBeat;
    case 'cheated':
      return `${toBeat} ${tr('Games with the keys 1 to 9 do not count as best games.')}`.trim();
  }
}

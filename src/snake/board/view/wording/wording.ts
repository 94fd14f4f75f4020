import { tr, trn } from '../../../../common/view/translate.ts';
import { goalOf, isLadder } from '../../core/board.ts';
import { type Match, shownPlayer } from '../../core/match.ts';
import { hasWon, type Pawn } from '../../core/pawn.ts';

/** Says what the last move did, or how to make the first. */
export function describeMove(pawn: Pawn): string {
  if (!pawn.route) return tr('Press Move to roll the die');
  const { roll, jump, landing } = pawn.route;
  if (!jump) {
    return hasWon(pawn)
      ? tr('Rolled {roll}, reached the goal', { roll })
      : tr('Rolled {roll}, moved to {landing}', { roll, landing });
  }
  return isLadder(jump)
    ? tr('Rolled {roll}, climbed the ladder from {from} to {to}', { roll, ...jump })
    : tr('Rolled {roll}, slid down the snake from {from} to {to}', { roll, ...jump });
}

/** Says where the pawn stands. */
export function describePosition({ board, square }: Pawn): string {
  return square === 0
    ? tr('Off the board')
    : tr('Square {square} of {goal}', { square, goal: goalOf(board) });
}

/** Words a count of moves. */
export function describeMoveCount(moves: number): string {
  return trn('{count} move', '{count} moves', moves);
}

/** Warns that the shown player can no longer win with dice; empty while they can. */
export function describeDeadEnd(match: Match): string {
  const { fewest } = match;
  if (fewest[shownPlayer(match).pawn.square] >= 0) return '';
  return fewest[0] < 0
    ? tr('This board cannot be won with the die. The keys 7 to 9 may get you further.')
    : tr('You are trapped: the game cannot be won with the die from here. Restart from the menu.');
}

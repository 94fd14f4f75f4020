import type { Random } from '../../common/core/random.ts';
import { runApplication } from '../../common/ui/application.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { GameWindow } from './game-window.ts';

/** Shows a game until its window closes, and gives the exit status. */
export function startGame(board: Board, name: string, dice: Random): number {
  const identity = { id: 'Snake', title: tr('Snakes and Ladders') };
  return runApplication(identity, (application) => new GameWindow(application, board, name, dice));
}

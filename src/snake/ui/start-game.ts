import type { Random } from '../../common/core/random.ts';
import { runApplication } from '../../common/ui/application.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { GAME_WINDOW_SIZE, GameWindow } from './game-window.ts';

/** Shows a game until its window closes, and gives the exit status. */
export function startGame(board: Board, name: string, dice: Random): number {
  return runApplication(
    tr('Snakes and Ladders'),
    GAME_WINDOW_SIZE,
    (shell) => new GameWindow(shell, board, name, dice),
  );
}

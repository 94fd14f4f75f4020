import { runApplication } from '../../common/ui/application.ts';
import { tr } from '../../common/view/translate.ts';
import type { GameRecord } from '../core/formats/record.ts';
import { PUZZLE_WINDOW_SIZE, PuzzleWindow } from './puzzle-window.ts';

/** Shows the window until it closes, and gives the exit status. */
export function startPuzzle(asked: GameRecord | null): number {
  return runApplication(tr('Signpost'), PUZZLE_WINDOW_SIZE, (shell) => new PuzzleWindow(shell, asked));
}

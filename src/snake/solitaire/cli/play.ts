import type { Invocation } from '../../../common/cli/invocation.ts';
import { showWindow } from '../../../common/cli/show-window.ts';
import { displayName, fileFor } from '../../../common/platform/files.ts';
import { gameIdentity } from '../../board/view/identity.ts';
import { loadArgument } from '../../import/cli/board-argument.ts';
import { GameWindow } from '../ui/game-window.ts';

/** Checks a board file, and opens a game on it. */
export async function play(this: Invocation, { seed }: { seed?: number }, path: string): Promise<void> {
  const board = await loadArgument(this, path);
  if (board)
    showWindow(
      this,
      gameIdentity(),
      (shell) => new GameWindow(shell, board, displayName(fileFor(path)), seed),
    );
}

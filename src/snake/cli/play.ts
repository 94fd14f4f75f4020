import type { Invocation } from '../../common/cli/invocation.ts';
import { showWindow } from '../../common/cli/show-window.ts';
import { displayName, fileFor } from '../../common/platform/files.ts';
import { gameIdentity } from '../view/identity.ts';
import { loadArgument } from './board-argument.ts';

/** Checks a board file, and opens a game on it. */
export async function play(this: Invocation, { seed }: { seed?: number }, path: string): Promise<void> {
  const board = loadArgument(this, path);
  if (!board) return;
  await showWindow(this, gameIdentity(), async () => {
    const { GameWindow } = await import('../ui/game-window.ts');
    return (shell) => new GameWindow(shell, board, displayName(fileFor(path)), seed);
  });
}

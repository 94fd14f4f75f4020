import type { Invocation } from '../../../common/cli/invocation.ts';
import { showWindow } from '../../../common/cli/show-window.ts';
import { PuzzleWindow } from '../ui/puzzle-window.ts';
import { puzzleIdentity } from '../view/identity.ts';

/** Checks the puzzle, if one is named, and opens the window. */
export async function play(this: Invocation, _flags: object, source?: string): Promise<void> {
  const asked =
    source === undefined
      ? null
      : (await import('../../puzzle/cli/load-argument.ts')).loadArgument(this, source);
  if (source === undefined || asked)
    showWindow(this, puzzleIdentity(), (shell) => new PuzzleWindow(shell, asked));
}

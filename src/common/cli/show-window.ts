import type { Shell } from '../ui/shell.ts';
import type { Identity } from '../view/identity.ts';
import { tr } from '../view/translate.ts';
import type { Invocation } from './invocation.ts';

/**
 * Ends a command with a window. GTK loads only now, so complaints need no display, and the window is mapped before
 * `load` fetches the code that fills it.
 */
export async function showWindow(
  invocation: Invocation,
  identity: Identity,
  load: () => Promise<(shell: Shell) => void>,
): Promise<void> {
  const { holdKeys, openFirstShell } = await import('../ui/shell.ts');
  const shell = openFirstShell(identity);
  if (!shell) return invocation.refuse(tr('cannot open a display'));
  const releaseKeys = holdKeys(shell.window);
  const [fill, { runApplication }] = await Promise.all([load(), import('../ui/application.ts')]);
  invocation.mainLoop = () =>
    runApplication(shell, () => {
      fill(shell);
      releaseKeys();
    });
}

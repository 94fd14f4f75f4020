import type { Shell } from '../ui/shell.ts';
import type { Identity } from '../view/identity.ts';
import { tr } from '../view/translate.ts';
import type { Invocation } from './invocation.ts';

/** Ends a command with a window. `load` gives the function that fills it. GTK loads only now, so complaints need no display. */
export async function showWindow(
  invocation: Invocation,
  identity: Identity,
  load: () => Promise<(shell: Shell) => void>,
): Promise<void> {
  const { runApplication, startGtk } = await import('../ui/application.ts');
  if (!startGtk(identity)) return invocation.refuse(tr('cannot open a display'));
  const fill = await load();
  invocation.mainLoop = () => runApplication(identity, fill);
}

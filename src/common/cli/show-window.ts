import { runApplication, startGtk } from '../ui/application.ts';
import type { Shell } from '../ui/shell.ts';
import type { Identity } from '../view/identity.ts';
import { tr } from '../view/translate.ts';
import type { Invocation } from './invocation.ts';

/** Ends a command with a window, which `fill` is given empty. GTK starts only now, so complaints need no display. */
export function showWindow(invocation: Invocation, identity: Identity, fill: (shell: Shell) => void): void {
  if (startGtk(identity)) invocation.mainLoop = () => runApplication(identity, fill);
  else invocation.refuse(tr('cannot open a display'));
}

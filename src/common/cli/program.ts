import GLib from 'gi://GLib';
import Gettext from 'gettext';
import System from 'system';
import { setProgramName } from '../platform/program-name.ts';
import { projectPath } from '../platform/project.ts';
import { earlyStatus } from '../platform/terminal.ts';
import { printable } from '../view/quote.ts';
import { TEXT_DOMAIN } from '../view/translate.ts';
import { Invocation } from './invocation.ts';

/** Exits from a callback, where GJS leaves at once. Its orderly exit aborts if a window's dynamic import is still under way. */
function exitAtOnce(status: number): void {
  // GJS drops a callback while a collection is open. This closes any.
  System.gc();
  GLib.idle_add(GLib.PRIORITY_HIGH, () => {
    System.exit(status);
    return GLib.SOURCE_REMOVE;
  });
  for (;;) GLib.MainContext.default().iteration(true);
}

/** Sets a program's name and language, runs `main`, and exits. */
export function runProgram(name: string, main: (invocation: Invocation) => Promise<void>): void {
  setProgramName(name);
  Gettext.setlocale(Gettext.LocaleCategory.ALL, '');
  Gettext.bindtextdomain(TEXT_DOMAIN, projectPath('dist', 'locale'));

  const invocation = new Invocation();
  /** Reports an error that nothing has caught, in one line. */
  const fail = (error: unknown): void => invocation.refuse(printable(String(error)));
  let finished = false;
  main(invocation)
    .catch(fail)
    .finally(() => {
      finished = true;
    });
  // A main loop started after an `await` would freeze all promises, so `main` is waited for like this.
  while (!finished) GLib.MainContext.default().iteration(true);
  if (earlyStatus === undefined && invocation.mainLoop) {
    try {
      invocation.mainLoop();
    } catch (error) {
      fail(error);
    }
    exitAtOnce(invocation.status);
  }
  const status = earlyStatus ?? invocation.status;
  // When one of several imports fails, the others are still under way.
  if (status !== 0) exitAtOnce(status);
  System.exit(0);
}

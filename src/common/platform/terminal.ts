import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { withoutIsolates } from '../view/direction.ts';
import { tr } from '../view/translate.ts';
import { reasonOf } from './files.ts';
import { programName } from './program-name.ts';
import { outputStreamOf } from './unix.ts';

export const EXIT_BAD_INPUT = 1;
export const EXIT_USAGE = 2;

/** The exit status of a command that was cut off because its output failed. */
export let earlyStatus: number | undefined;

/** Writes UTF-8 to a descriptor; `print` would turn all but ASCII into `?` in the C locale. */
function write(fd: number, text: string): void {
  outputStreamOf(fd).write_all(new TextEncoder().encode(withoutIsolates(text)), null);
}

/** Writes to standard output. If that fails the program ends, quietly when its reader has simply gone. */
export function writeOut(text: string): void {
  try {
    write(1, text);
  } catch (error) {
    const readerGone =
      error instanceof GLib.Error && error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.BROKEN_PIPE);
    if (!readerGone) complain(tr('cannot write the output: {reason}', { reason: reasonOf(error) }));
    earlyStatus = readerGone ? 0 : EXIT_BAD_INPUT;
    // Inside a promise, System.exit would drop the command but leave the program waiting for it.
    throw error;
  }
}

/** Writes to standard error, if that can be done at all. A command that was cut off says no more. */
export function writeError(text: string): void {
  if (earlyStatus !== undefined) return;
  try {
    write(2, text);
  } catch {
    // There is nowhere left to report this; the exit status still tells.
  }
}

/** Writes each message to standard error, on a line that starts with the program's name. */
export function complain(...messages: readonly string[]): void {
  writeError(messages.map((message) => `${programName}: ${message}\n`).join(''));
}

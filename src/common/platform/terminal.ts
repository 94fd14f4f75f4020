import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import System from 'system';
import { tr } from '../view/translate.ts';
import { reasonOf } from './files.ts';

export const EXIT_BAD_INPUT = 1;
export const EXIT_USAGE = 2;

/** Writes UTF-8 to a descriptor; `print` would turn all but ASCII into `?` in the C locale. */
function write(fd: number, text: string): void {
  new Gio.UnixOutputStream({ fd, closeFd: false }).write_all(new TextEncoder().encode(text), null);
}

/** Writes to standard output. If that fails the program ends, quietly when its reader has simply gone. */
export function writeOut(text: string): void {
  try {
    write(1, text);
  } catch (error) {
    if (error instanceof GLib.Error && error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.BROKEN_PIPE)) {
      System.exit(0);
    }
    complain(tr('cannot write the output: {reason}', { reason: reasonOf(error) }));
    System.exit(EXIT_BAD_INPUT);
  }
}

/** Writes to standard error, if that can be done at all. */
export function writeError(text: string): void {
  try {
    write(2, text);
  } catch {
    // There is nowhere left to report this; the exit status still tells.
  }
}

/** Writes each message to standard error, on a line that starts with the program's name. */
export function complain(...messages: readonly string[]): void {
  writeError(messages.map((message) => `${GLib.get_prgname()}: ${message}\n`).join(''));
}

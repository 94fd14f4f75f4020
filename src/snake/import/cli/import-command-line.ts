import GLib from 'gi://GLib';
import { fileFor } from '../../../common/platform/files.ts';
import { printable } from '../../../common/view/quote.ts';

/** Writes a file's argument as one word for a shell. A name that cannot be shown becomes a URI. */
function shellWord(path: string): string {
  const argument = printable(path) === path ? path.replace(/^-/, './-') : fileFor(path).get_uri();
  const isPlain = /^[\p{L}\p{N}_.:%+,@-]+$/u.test(argument.replaceAll('/', ''));
  return isPlain ? argument : GLib.shell_quote(argument);
}

/** Writes the command that converts a file, fit to paste in a shell. */
export function importCommandLine(path: string, side?: number): string {
  return `snake-board import ${shellWord(path)}${side === undefined ? '' : ` --side ${side}`}`;
}

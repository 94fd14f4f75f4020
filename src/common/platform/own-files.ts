import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type { Result } from '../core/result.ts';
import { decodeText } from '../core/text.ts';
import { printable } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import { readFile, reasonOf } from './files.ts';
import { writeFile } from './write-file.ts';

const MAX_MEBIBYTES = 8;

/** How a program tells its user of trouble with its own files. */
export interface FileWarnings<Fault> {
  readonly show: (message: string) => void;
  readonly describeFault: (fault: Fault) => string;
  readonly describeFailedWrite: (reason: string) => string;
}

/** Reads a file's text, or gives null. */
export function textOf(file: Gio.File): string | null {
  const bytes = readFile(file, MAX_MEBIBYTES);
  return bytes.ok ? decodeText(bytes.value) : null;
}

/** Gives a tag that changes whenever a file is replaced, or null if there is no such file. */
export function etagOf(file: Gio.File): string | null {
  try {
    const info = file.query_info('etag::value,unix::inode', Gio.FileQueryInfoFlags.NONE, null);
    return `${info.get_attribute_as_string('unix::inode')} ${info.get_etag()}`;
  } catch {
    return null;
  }
}

/** Reads and writes the files that a program keeps for itself. It warns once of reading, and once of writing. */
export class OwnFiles<Fault> {
  readonly #warnings: FileWarnings<Fault>;
  #warnedOfWriting = false;
  #warnedOfReading = false;

  /** Touches no file yet. */
  constructor(warnings: FileWarnings<Fault>) {
    this.#warnings = warnings;
  }

  /** Reads a file, or gives null. One that is damaged or from a newer version is set aside, never overwritten. */
  read<Value>(file: Gio.File, parse: (text: string) => Result<Value, Fault>): Value | null {
    const text = textOf(file);
    if (text === null && !file.query_exists(null)) return null;
    const parsed = text === null ? null : parse(text);
    if (parsed?.ok) return parsed.value;
    const reason = parsed ? this.#warnings.describeFault(parsed.error) : tr('it cannot be read');
    const place = printable(setAside(file).get_parse_name());
    if (!this.#warnedOfReading)
      this.#warnings.show(
        tr('A saved file was set aside ({reason}). It is kept as {place}', { reason, place }),
      );
    this.#warnedOfReading = true;
    return null;
  }

  /** Writes a file and its folders, and tells whether that worked. */
  write(file: Gio.File, text: string): boolean {
    const reason = writeWithFolders(file, text);
    if (reason !== null && !this.#warnedOfWriting) {
      this.#warnings.show(this.#warnings.describeFailedWrite(reason));
      this.#warnedOfWriting = true;
    }
    return reason === null;
  }
}

/** Writes a file and any missing folders above it, and gives the reason if it could not. */
export function writeWithFolders(file: Gio.File, text: string): string | null {
  return makeFolderOf(file) ?? writeFile(file, text);
}

/** Makes the missing folders above a file, for the user alone, and gives the reason if it could not. */
export function makeFolderOf(file: Gio.File): string | null {
  const folder = file.get_parent();
  if (!folder || folder.query_exists(null)) return null;
  const reason = makeFolderOf(folder);
  if (reason !== null) return reason;
  try {
    folder.make_directory(null);
    folder.set_attribute_uint32('unix::mode', 0o700, Gio.FileQueryInfoFlags.NONE, null);
  } catch (error) {
    // Another window may have made it meanwhile.
    if (!folder.query_exists(null))
      return tr('cannot make the folder {folder}: {reason}', {
        folder: printable(folder.get_parse_name()),
        reason: reasonOf(error),
      });
  }
  return null;
}

/** Renames a file out of the way, and gives where it now is: on a read-only disk, where it was. */
function setAside(file: Gio.File): Gio.File {
  const aside = Gio.File.new_for_uri(`${file.get_uri()}.${GLib.get_real_time()}.set-aside`);
  try {
    file.move(aside, Gio.FileCopyFlags.NONE, null, null);
    return aside;
  } catch {
    return file;
  }
}

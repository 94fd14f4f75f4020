import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type { Result } from '../../common/core/result.ts';
import { decodeText } from '../../common/core/text.ts';
import { readFile } from '../../common/platform/files.ts';
import { writeFile } from '../../common/platform/write-file.ts';
import { printable } from '../../common/view/quote.ts';
import { tr } from '../../common/view/translate.ts';
import type { PuzzleFault } from '../core/formats/faults.ts';
import { MAX_FILE_MEBIBYTES } from '../core/formats/puzzle-text.ts';
import { describeFault } from '../view/fault-wording.ts';

/** Reads a file's text, or gives null. */
export function textOf(file: Gio.File): string | null {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  return bytes.ok ? decodeText(bytes.value) : null;
}

/** Gives a mark that changes whenever a file is replaced, or null if there is no such file. */
export function editionOf(file: Gio.File): string | null {
  try {
    const info = file.query_info('etag::value,unix::inode', Gio.FileQueryInfoFlags.NONE, null);
    return `${info.get_attribute_as_string('unix::inode')} ${info.get_etag()}`;
  } catch {
    return null;
  }
}

/** Reads and writes the files that the program keeps for itself, and tells the player when it cannot. */
export class OwnFiles {
  readonly #warn: (message: string) => void;
  #warnedOfWriting = false;
  #warnedOfReading = false;

  /** Takes the way to show a warning. Each kind is shown once. */
  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  /** Reads a file that exists. One that is damaged or from a newer version is set aside, never overwritten. */
  read<Value>(file: Gio.File, parse: (text: string) => Result<Value, PuzzleFault>): Value | null {
    const text = textOf(file);
    if (text === null && !file.query_exists(null)) return null;
    const parsed = text === null ? null : parse(text);
    if (parsed?.ok) return parsed.value;
    const reason = parsed && !parsed.ok ? describeFault(parsed.error).message : tr('it cannot be read');
    const place = printable(this.#setAside(file).get_parse_name());
    if (!this.#warnedOfReading)
      this.#warn(tr('A saved file was set aside ({reason}). It is kept as {place}', { reason, place }));
    this.#warnedOfReading = true;
    return null;
  }

  /** Writes a file and its folders, and tells whether that worked. */
  write(file: Gio.File, text: string): boolean {
    GLib.mkdir_with_parents(file.get_parent()?.get_path() ?? '', 0o700);
    const reason = writeFile(file, text);
    if (reason !== null && !this.#warnedOfWriting) {
      this.#warn(
        tr('Your progress is not being saved ({reason}). Use Save As to keep it elsewhere.', { reason }),
      );
      this.#warnedOfWriting = true;
    }
    return reason === null;
  }

  /** Renames a file out of the way, and gives where it now is: on a read-only disk, where it was. */
  #setAside(file: Gio.File): Gio.File {
    const aside = Gio.File.new_for_path(`${file.get_path()}.${GLib.get_real_time()}.set-aside`);
    try {
      file.move(aside, Gio.FileCopyFlags.NONE, null, null);
      return aside;
    } catch {
      return file;
    }
  }
}

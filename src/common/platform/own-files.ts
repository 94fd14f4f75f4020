import Gio from 'gi://Gio';
import { decodeText } from '../core/text.ts';
import { printable } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import { readFile, reasonOf } from './files.ts';
import { writeFile } from './write-file.ts';

const MAX_MEBIBYTES = 8;

/** Reads a file's text, or gives null. */
export function textOf(file: Gio.File): string | null {
  const bytes = readFile(file, MAX_MEBIBYTES);
  return bytes.ok ? decodeText(bytes.value) : null;
}

/** The tag changes whenever the file is replaced. It is null if there is no such file. */
export function etagOf(file: Gio.File): string | null {
  try {
    const info = file.query_info('etag::value,unix::inode', Gio.FileQueryInfoFlags.NONE, null);
    return `${info.get_attribute_as_string('unix::inode')} ${info.get_etag()}`;
  } catch {
    return null;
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

/** Tells whether a file exists, and is no folder, pipe or device. */
export function isRegularFile(file: Gio.File): boolean {
  return file.query_file_type(Gio.FileQueryInfoFlags.NONE, null) === Gio.FileType.REGULAR;
}

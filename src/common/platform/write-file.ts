import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { tr } from '../view/translate.ts';
import { collectAfter } from './collect.ts';
import { reasonOf } from './files.ts';
import { followLinks } from './paths.ts';

const { NONE } = Gio.FileQueryInfoFlags;

/** Words why a file was not written. */
function refusal(reason: string): string {
  return tr('cannot write the file: {reason}', { reason });
}

/** Tells a device or a pipe, which is written into, from a file, which is replaced. */
function isStream(file: Gio.File): boolean {
  return file.query_file_type(NONE, null) === Gio.FileType.SPECIAL;
}

/** Writes a finished copy beside a file, and renames it into place. */
function replace(file: Gio.File, bytes: Uint8Array, mode: number): void {
  const path = file.get_parse_name();
  if (path.startsWith('/')) {
    const { CONSISTENT, DURABLE } = GLib.FileSetContentsFlags;
    GLib.file_set_contents_full(path, bytes, CONSISTENT | DURABLE, mode);
    return;
  }
  // GJS cannot hand GLib a path that is not UTF-8. Only GIO reaches such a file, by its URI.
  const copy = Gio.File.new_for_uri(`${file.get_uri()}.${GLib.random_int()}`);
  const flags = mode & 0o044 ? Gio.FileCreateFlags.NONE : Gio.FileCreateFlags.PRIVATE;
  copy.replace_contents(bytes, null, false, flags, null);
  copy.move(file, Gio.FileCopyFlags.OVERWRITE, null, null);
}

/** Restores a replaced file's group, owner and mode, as far as the user and the disk allow. */
function restoreAccess(file: Gio.File, old: Gio.FileInfo): void {
  for (const name of ['unix::gid', 'unix::uid', 'unix::mode']) {
    try {
      file.set_attribute_uint32(name, old.get_attribute_uint32(name), NONE, null);
    } catch (error) {
      if (!(error instanceof GLib.Error)) throw error;
    }
  }
}

/** Says why a file cannot be replaced whole, or returns null. It changes nothing. */
export function whyUnwritable(file: Gio.File): string | null {
  if (isStream(file)) return null;
  const target = followLinks(file);
  const folder = target.get_parent() ?? target;
  const isNew = !target.query_exists(null) && folder.query_file_type(NONE, null) === Gio.FileType.DIRECTORY;
  try {
    // Opening names what is wrong with a path, and notices a read-only file, which renaming would not.
    if (!isNew) target.append_to(Gio.FileCreateFlags.NONE, null).close(null);
    const access = folder.query_info('access::can-write', NONE, null);
    return access.get_attribute_boolean('access::can-write') ? null : refusal(tr('its folder is read-only'));
  } catch (error) {
    return refusal(reasonOf(error));
  }
}

/** Writes a file whole or not at all, following symbolic links. Returns null, or the reason why it could not. */
export function writeFile(file: Gio.File, contents: Uint8Array | string): string | null {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  collectAfter(bytes.length);
  const obstacle = whyUnwritable(file);
  if (obstacle) return obstacle;
  try {
    if (isStream(file)) {
      const stream = file.append_to(Gio.FileCreateFlags.NONE, null);
      stream.write_all(bytes, null);
      stream.close(null);
      return null;
    }
    const target = followLinks(file);
    const old = target.query_exists(null) ? target.query_info('unix::*', NONE, null) : null;
    replace(target, bytes, old?.get_attribute_uint32('unix::mode') ?? 0o666);
    if (old) restoreAccess(target, old);
    return null;
  } catch (error) {
    return refusal(reasonOf(error));
  }
}

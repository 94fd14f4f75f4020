import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { tr } from '../view/translate.ts';
import { reasonOf } from './files.ts';
import { followLinks } from './paths.ts';
import { discard, scratchIn } from './scratch.ts';

const { NONE } = Gio.FileQueryInfoFlags;

/** Tells whether an error is GIO's, with this code. */
function hasCode(error: unknown, code: number): boolean {
  return error instanceof GLib.Error && error.matches(Gio.io_error_quark(), code);
}

/** Describes a file, or gives null if there is none. Any other trouble, such as a loop of links, is thrown. */
function infoOf(file: Gio.File): Gio.FileInfo | null {
  try {
    const info = file.query_info('standard::type,unix::*', NONE, null);
    return info.get_file_type() === Gio.FileType.SYMBOLIC_LINK && !followLinks(file).query_exists(null)
      ? null
      : info;
  } catch (error) {
    if (hasCode(error, Gio.IOErrorEnum.NOT_FOUND)) return null;
    throw error;
  }
}

/** Renames a finished copy into place, with the old file's owner, group and mode. */
function replace(file: Gio.File, bytes: Uint8Array, old: Gio.FileInfo | null): void {
  const scratch = scratchIn(file.get_parent() ?? file);
  const stream = scratch.create(old ? Gio.FileCreateFlags.PRIVATE : Gio.FileCreateFlags.NONE, null);
  try {
    // Only GLib can flush to the disk against a power cut, and only by a UTF-8 path; other names come as URIs.
    const path = scratch.get_parse_name();
    if (old && path.startsWith('/'))
      GLib.file_set_contents_full(path, bytes, GLib.FileSetContentsFlags.DURABLE, 0o600);
    else stream.write_all(bytes, null);
    if (old) {
      const made = scratch.query_info('unix::*', NONE, null);
      for (const name of ['unix::uid', 'unix::gid', 'unix::mode']) {
        const value = old.get_attribute_uint32(name);
        if (value !== made.get_attribute_uint32(name)) scratch.set_attribute_uint32(name, value, NONE, null);
      }
    }
    stream.close(null);
    scratch.move(file, Gio.FileCopyFlags.OVERWRITE | Gio.FileCopyFlags.NO_FALLBACK_FOR_MOVE, null, null);
  } finally {
    discard(scratch);
    stream.close(null);
  }
}

/** Writes into the file itself, and puts the old contents back if that fails. */
function overwrite(file: Gio.File, bytes: Uint8Array): void {
  const [, old] = file.load_contents(null);
  const stream = file.open_readwrite(null);
  try {
    stream.get_output_stream().write_all(bytes, null);
    stream.truncate(bytes.length, null);
  } catch (error) {
    const changed = old.subarray(0, stream.tell());
    stream.truncate(old.length, null);
    stream.seek(0, GLib.SeekType.SET, null);
    stream.get_output_stream().write_all(changed, null);
    throw error;
  } finally {
    stream.close(null);
  }
}

/** Replaces a regular file, or overwrites it where a copy cannot stand for it: see docs/files.md. */
function rewrite(file: Gio.File, bytes: Uint8Array, old: Gio.FileInfo): void {
  try {
    if (old.get_attribute_uint32('unix::nlink') === 1) {
      replace(followLinks(file), bytes, old);
      return;
    }
  } catch (error) {
    if (!hasCode(error, Gio.IOErrorEnum.PERMISSION_DENIED)) throw error;
  }
  overwrite(file, bytes);
}

/** Gives the reason why `writeFile` would fail, as far as that can be told without changing the file. */
export function whyUnwritable(file: Gio.File): string | null {
  try {
    const old = infoOf(file);
    if (!old) {
      const scratch = scratchIn(followLinks(file).get_parent() ?? file);
      scratch.create(Gio.FileCreateFlags.PRIVATE, null).close(null);
      discard(scratch);
    } else if (old.get_file_type() !== Gio.FileType.SPECIAL)
      file.append_to(Gio.FileCreateFlags.NONE, null).close(null);
    return null;
  } catch (error) {
    return tr('cannot write the file: {reason}', { reason: reasonOf(error) });
  }
}

/** Writes a file whole or not at all, and gives the reason if it could not. */
export function writeFile(file: Gio.File, contents: Uint8Array | string): string | null {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  try {
    const old = infoOf(file);
    if (!old) {
      replace(followLinks(file), bytes, null);
      return null;
    }
    // Opening the old file reports a folder or a read-only file, and is the only way to write to a device.
    const stream = file.append_to(Gio.FileCreateFlags.NONE, null);
    try {
      if (old.get_file_type() === Gio.FileType.REGULAR) rewrite(file, bytes, old);
      else stream.write_all(bytes, null);
    } finally {
      stream.close(null);
    }
    return null;
  } catch (error) {
    return tr('cannot write the file: {reason}', { reason: reasonOf(error) });
  }
}

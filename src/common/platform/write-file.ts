import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { tr } from '../view/translate.ts';
import { reasonOf } from './files.ts';

const MOST_LINKS_FOLLOWED = 40;
const USUAL_MODE = 0o666;

/** Follows symbolic links, so that a save changes the file and not the link to it. */
function finalTarget(start: Gio.File): Gio.File {
  let file = start;
  for (let step = 0; step < MOST_LINKS_FOLLOWED; step++) {
    const flags = Gio.FileQueryInfoFlags.NOFOLLOW_SYMLINKS;
    if (file.query_file_type(flags, null) !== Gio.FileType.SYMBOLIC_LINK) break;
    const target = file.query_info('standard::symlink-target', flags, null).get_symlink_target();
    file = file.get_parent()?.resolve_relative_path(target ?? '') ?? file;
  }
  return file;
}

/**
 * Writes a file whole or not at all, and gives the reason if it could not. It renames a finished copy into place,
 * which `Gio.File.replace_contents` does not do for a new file.
 */
export function writeFile(file: Gio.File, contents: Uint8Array | string): string | null {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  try {
    const old = file.query_exists(null) ? file.query_info('standard::type,unix::mode', 0, null) : null;
    // Opening the old file reports a folder or a read-only file, and is the only way to write to a device.
    const stream = old && file.append_to(Gio.FileCreateFlags.NONE, null);
    if (stream && old.get_file_type() !== Gio.FileType.REGULAR) stream.write_all(bytes, null);
    else {
      const mode = old ? old.get_attribute_uint32('unix::mode') & 0o777 : USUAL_MODE;
      const flags = GLib.FileSetContentsFlags.CONSISTENT;
      GLib.file_set_contents_full(finalTarget(file).get_path() ?? '', bytes, flags, mode);
    }
    stream?.close(null);
    return null;
  } catch (error) {
    return tr('cannot write the file: {reason}', { reason: reasonOf(error) });
  }
}

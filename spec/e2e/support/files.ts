// Paths and scratch files. The runner removes them all when the run ends.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

/** A path in the run's private, built copy of the project. */
export function projectPath(path) {
  return `${GLib.getenv('SPEC_PROJECT')}/${path}`;
}

/** Makes an empty folder. */
export function tempFolder() {
  return GLib.dir_make_tmp('spec-XXXXXX');
}

/** Writes text or bytes, making the folders on the way, and returns the path. */
export function writeFile(path, contents) {
  GLib.mkdir_with_parents(GLib.path_get_dirname(path), 0o700);
  GLib.file_set_contents(path, contents);
  return path;
}

/** Writes text or bytes in a folder of their own, and returns the path. */
export function tempFile(name, contents) {
  return writeFile(`${tempFolder()}/${name}`, contents);
}

/** The contents of a UTF-8 file. */
export function readText(path) {
  return new TextDecoder().decode(GLib.file_get_contents(path)[1]);
}

/** The names in a folder, sorted. */
export function listFolder(path) {
  return [...namesIn(Gio.File.new_for_path(path))].sort();
}

/** Yields the name of each child of a `Gio.File`. */
function* namesIn(folder) {
  const children = folder.enumerate_children('standard::name', Gio.FileQueryInfoFlags.NONE, null);
  for (let child = children.next_file(null); child; child = children.next_file(null)) yield child.get_name();
}

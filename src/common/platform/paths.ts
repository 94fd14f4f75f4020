// Paths here are escaped as in a URI, because GJS cannot hold a name that is not UTF-8 in any other string.
import Gio from 'gi://Gio';

const MOST_LINKS_FOLLOWED = 40;

/** Escapes all of a path but its slashes. */
export function escapePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** Finds a path from a folder as the kernel does. GIO alone would drop `link/..` without following the link. */
export function resolvePath(folder: Gio.File, path: string, links = { left: MOST_LINKS_FOLLOWED }): Gio.File {
  let file = path.startsWith('/') ? Gio.File.new_for_path('/') : folder;
  for (const name of path.replace(/%2e/gi, '.').split('/')) {
    if (name !== '..') file = Gio.File.new_for_uri(`${file.get_uri().replace(/\/$/, '')}/${name}`);
    // There is no way up from what is not a folder. Staying below it makes opening fail for the right reason.
    else if (file.query_file_type(Gio.FileQueryInfoFlags.NONE, null) === Gio.FileType.DIRECTORY) {
      const real = followLinks(file, links);
      file = real.get_parent() ?? real;
    } else file = file.get_child('…');
  }
  return file;
}

/** Follows a chain of symbolic links to its last file, which need not exist. */
export function followLinks(file: Gio.File, links = { left: MOST_LINKS_FOLLOWED }): Gio.File {
  const flags = Gio.FileQueryInfoFlags.NOFOLLOW_SYMLINKS;
  if (file.query_file_type(flags, null) !== Gio.FileType.SYMBOLIC_LINK || links.left-- <= 0) return file;
  const attribute = 'standard::symlink-target';
  // In this form, a backslash and each byte beyond ASCII are written as \xNN.
  const target = file.query_info(attribute, flags, null).get_attribute_as_string(attribute) ?? '';
  const path = escapePath(target).replaceAll('%5Cx', '%');
  return followLinks(resolvePath(file.get_parent() ?? file, path, links), links);
}

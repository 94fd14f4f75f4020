import GLib from 'gi://GLib';

/** Finds a file that ships with the programs. The bundles are in `dist/`, in a checkout and when installed. */
export function projectPath(...names: string[]): string {
  const [bundle] = GLib.filename_from_uri(import.meta.url);
  return GLib.build_filenamev([GLib.path_get_dirname(GLib.path_get_dirname(bundle)), ...names]);
}

import GLib from 'gi://GLib';
import System from 'system';

/** Finds a file that ships with the programs. The script that starts them is in `dist/`, in a checkout and when installed. */
export function projectPath(...names: string[]): string {
  const dist = GLib.path_get_dirname(System.programPath ?? '');
  return GLib.build_filenamev([GLib.path_get_dirname(dist), ...names]);
}

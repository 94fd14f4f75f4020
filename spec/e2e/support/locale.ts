import GLib from 'gi://GLib';
import { shell, tool } from './program.ts';

/**
 * Compiles a locale of our own, since the machine may have none, and returns the environment that picks it.
 * That takes seconds, so all the spec files of a run share one copy.
 */
export function localeNamed(name) {
  const folder = `${GLib.getenv('SPEC_LOCALES')}/${name}`;
  GLib.mkdir_with_parents(folder, 0o700);
  const compileOnce = '[ -d "$2" ] || localedef -i "$1" -f UTF-8 "$2"';
  tool('flock', folder, ...shell(compileOnce, name, `${folder}/${name}.UTF-8`));
  return { LOCPATH: folder, LANG: `${name}.UTF-8` };
}

import { tempFolder } from './files.ts';
import { tool } from './program.ts';

/** Compiles a locale of our own, since the machine may have none, and gives the environment that picks it. */
export function localeNamed(name) {
  const folder = tempFolder();
  tool('localedef', '-i', name, '-f', 'UTF-8', `${folder}/${name}.UTF-8`);
  return { LOCPATH: folder, LANG: `${name}.UTF-8` };
}

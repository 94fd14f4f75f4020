import GLib from 'gi://GLib';
import { parseSeed } from '../core/random.ts';
import { tr } from '../view/translate.ts';

/** Reads the value of `--seed`, throwing the reason if it is not one. */
function readSeed(text: string): number {
  const seed = parseSeed(text);
  if (seed === null) throw new Error(tr('it must be a whole number'));
  return seed;
}

/** Describes a `--seed` option to the argument parser. */
export function seedOption(brief: string) {
  return { kind: 'parsed', parse: readSeed, optional: true, placeholder: 'N', brief } as const;
}

/** Gives a different seed each time, for when the user names none. */
export function freshSeed(): number {
  return GLib.random_int();
}

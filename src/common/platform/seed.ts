import GLib from 'gi://GLib';

/** Gives a different seed each time, for when the user names none. */
export function freshSeed(): number {
  return GLib.random_int();
}

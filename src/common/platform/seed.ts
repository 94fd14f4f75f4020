import GLib from 'gi://GLib';

/** Picks a random seed, for when the user names none. */
export function freshSeed(): number {
  return GLib.random_int();
}

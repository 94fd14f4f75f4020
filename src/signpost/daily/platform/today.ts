import GLib from 'gi://GLib';
import type { Day } from '../../puzzle/core/dates.ts';

/** Gives the day that it is where the player lives. */
export function today(): Day {
  return GLib.DateTime.new_now_local().format('%F') as Day;
}

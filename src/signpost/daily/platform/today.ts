import GLib from 'gi://GLib';
import type { Day } from '../../puzzle/core/dates.ts';

/** The date is in the player's time zone. */
export function today(): Day {
  return GLib.DateTime.new_now_local().format('%F') as Day;
}

import Atk from 'gi://Atk';
import type Gtk from 'gi://Gtk?version=3.0';
import { withoutIsolates } from '../view/direction.ts';
import { column } from './widgets.ts';

/** ATK has an announcement signal from 2.46, but Orca listens to it only from the release that came with 2.50. */
const [SIGNAL_SINCE, HEARD_SINCE] = [46, 50];

/** Stacks labels whose changes are spoken: an older Orca reads out a notification each time that it is told it is showing. */
export function liveRegion(spacing: number, labels: readonly Gtk.Widget[]): Gtk.Box {
  const region = column(spacing, labels);
  if (Atk.get_minor_version() < HEARD_SINCE) region.get_accessible().set_role(Atk.Role.NOTIFICATION);
  return region;
}

/** Has a screen reader speak a live region's message, wherever the focus is. */
export function announce(region: Gtk.Widget, message: string): void {
  if (message === '') return;
  const accessible = region.get_accessible();
  if (Atk.get_minor_version() >= SIGNAL_SINCE) accessible.emit('announcement', withoutIsolates(message));
  if (accessible.get_role() === Atk.Role.NOTIFICATION)
    accessible.notify_state_change(Atk.StateType.SHOWING, true);
}

import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';
import type { Point } from '../../../common/view/geometry.ts';

/** Calls a function for each press of the main button, or of a finger, on a widget. */
export function onClick(widget: Gtk.Widget, clicked: (at: Point) => void): void {
  widget.add_events(Gdk.EventMask.BUTTON_PRESS_MASK);
  widget.connect('button-press-event', (_, press) => {
    const event = press as unknown as Gdk.Event;
    const [, x, y] = event.get_coords();
    // A double click comes as two presses and then a third event.
    if (event.get_event_type() === Gdk.EventType.BUTTON_PRESS && event.get_button()[1] === Gdk.BUTTON_PRIMARY)
      clicked({ x, y });
    return true;
  });
}

import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { SHORTCUT_MODIFIERS } from '../../../common/ui/board-controls.ts';
import type { Point } from '../../../common/view/geometry.ts';

/** What the keyboard and the pointer can do with the cursor. */
export interface CursorHandlers {
  /** An arrow key: one square to the right and one up, each from -1 to 1. */
  readonly step: (right: number, up: number) => void;
  /** The pointer is at a point in the widget, or with null, the cursor is to go. */
  readonly point: (at: Point | null) => void;
}

const STEPS: Readonly<Record<string, readonly [right: number, up: number] | undefined>> = {
  Left: [-1, 0],
  Right: [1, 0],
  Up: [0, 1],
  Down: [0, -1],
};

/** Tells whether a widget with the focus has its own use for the arrow keys. */
function needsArrows(focus: Gtk.Widget | null): boolean {
  return focus instanceof Gtk.Entry || Boolean(focus?.get_ancestor(Gtk.Popover.$gtype));
}

/** Hears the pointer over a widget, and the arrow keys and Escape in its whole window. It never takes the focus. */
export function addCursorControls(widget: Gtk.Widget, { step, point }: CursorHandlers): void {
  const { POINTER_MOTION_MASK, BUTTON_PRESS_MASK, LEAVE_NOTIFY_MASK } = Gdk.EventMask;
  widget.add_events(POINTER_MOTION_MASK | BUTTON_PRESS_MASK | LEAVE_NOTIFY_MASK);
  /** Points at where a mouse or a finger is. */
  const follow = (_: unknown, event: unknown): boolean => {
    const [, x, y] = (event as Gdk.Event).get_coords();
    point({ x, y });
    return false;
  };
  widget.connect('motion-notify-event', follow);
  widget.connect('button-press-event', follow);
  widget.connect('leave-notify-event', () => {
    point(null);
    return false;
  });
  const realized = widget.connect('realize', () => {
    widget.disconnect(realized);
    const window = widget.get_toplevel() as Gtk.Window;
    window.connect('key-press-event', (_, key) => {
      const event = key as unknown as Gdk.Event;
      if (
        !widget.get_mapped() ||
        event.get_state()[1] & SHORTCUT_MODIFIERS ||
        needsArrows(window.get_focus())
      )
        return false;
      const name = Gdk.keyval_name(event.get_keyval()[1]) ?? '';
      if (name === 'Escape') point(null);
      const way = STEPS[name];
      if (way) step(...way);
      return way !== undefined;
    });
  });
}

import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type { Point } from '../view/geometry.ts';

export const SHORTCUT_MODIFIERS =
  Gdk.ModifierType.CONTROL_MASK | Gdk.ModifierType.MOD1_MASK | Gdk.ModifierType.MOD4_MASK;

/** What the keyboard and the pointer can do on a grid of squares. */
export interface BoardHandlers {
  /** An arrow key: one square to the right and one up, each from -1 to 1. */
  readonly step: (right: number, up: number) => void;
  readonly key: (key: 'return' | 'space' | 'escape' | 'delete') => void;
  /** Hears any other key by GDK's name, less `KP_` or `ISO_`, and tells whether it used it. Shift+Tab is `Left_Tab`. */
  readonly otherKey?: (name: string) => boolean;
  /** A button or a finger goes down, moves and comes up, at points in the widget. */
  readonly press: (at: Point, secondary: boolean) => void;
  readonly drag: (at: Point) => void;
  /** The point is null if the gesture was broken off. */
  readonly release: (at: Point | null) => void;
}

/** Hands a key to its handler, and tells whether it had one. */
function dispatchKey(name: string, { step, key, otherKey }: BoardHandlers): boolean {
  const handlers: Record<string, () => void> = {
    Left: () => step(-1, 0),
    Right: () => step(1, 0),
    Up: () => step(0, 1),
    Down: () => step(0, -1),
    Return: () => key('return'),
    Enter: () => key('return'),
    space: () => key('space'),
    Escape: () => key('escape'),
    Delete: () => key('delete'),
    BackSpace: () => key('delete'),
  };
  const handler = handlers[name];
  handler?.();
  return handler !== undefined || (otherKey?.(name) ?? false);
}

/** Lets a widget take the focus, keys, clicks, drags and touches. The arrow keys never lead out of it. */
export function addBoardControls(widget: Gtk.Widget, handlers: BoardHandlers): void {
  widget.canFocus = true;
  const { BUTTON_PRESS_MASK, BUTTON_RELEASE_MASK, BUTTON_MOTION_MASK, TOUCH_MASK } = Gdk.EventMask;
  widget.add_events(BUTTON_PRESS_MASK | BUTTON_RELEASE_MASK | BUTTON_MOTION_MASK | TOUCH_MASK);
  widget.connect('key-press-event', (_, key) => {
    const event = key as unknown as Gdk.Event;
    return (
      !(event.get_state()[1] & SHORTCUT_MODIFIERS) &&
      dispatchKey(Gdk.keyval_name(event.get_keyval()[1])?.replace(/^(KP|ISO)_/, '') ?? '', handlers)
    );
  });
  widget.connect('notify::has-focus', () => widget.queue_draw());

  const gesture = new Gtk.GestureDrag({ widget, button: 0 });
  let start: Point | null = null;
  gesture.connect('drag-begin', (_, x: number, y: number) => {
    // Claiming the touch keeps a scrolled window from taking it for a swipe.
    gesture.set_state(Gtk.EventSequenceState.CLAIMED);
    widget.grab_focus();
    start = { x, y };
    handlers.press(start, gesture.get_current_button() === Gdk.BUTTON_SECONDARY);
  });
  gesture.connect(
    'drag-update',
    (_, dx: number, dy: number) => start && handlers.drag({ x: start.x + dx, y: start.y + dy }),
  );
  gesture.connect('cancel', () => {
    start = null;
  });
  gesture.connect('drag-end', (_, dx: number, dy: number) =>
    handlers.release(start && { x: start.x + dx, y: start.y + dy }),
  );
  // In GTK 3 a widget does not own its gestures; this handler keeps ours alive.
  widget.connect('destroy', () => gesture.set_propagation_phase(Gtk.PropagationPhase.NONE));
}

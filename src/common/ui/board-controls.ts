import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type { Point } from '../view/geometry.ts';

export const SHORTCUT_MODIFIERS =
  Gdk.ModifierType.CONTROL_MASK | Gdk.ModifierType.MOD1_MASK | Gdk.ModifierType.MOD4_MASK;

/** What the keyboard and the pointer can do on a grid of squares. */
export interface BoardHandlers {
  /** An arrow key: one square to the right and one up, each from -1 to 1. */
  readonly step: (right: number, up: number) => void;
  /** Home, End, Page Up, Page Down or Ctrl with an arrow: the same, but as far as the edge. */
  readonly leap?: (right: number, up: number) => void;
  readonly key: (key: 'return' | 'space' | 'delete') => void;
  /** Escape: tells whether there was something to cancel. If not, the key is left to the window. */
  readonly cancel: () => boolean;
  /** Hears any other key by GDK's name, less `KP_` or `ISO_`, and tells whether it used it. Shift+Tab is `Left_Tab`. */
  readonly otherKey?: (name: string) => boolean;
  /** A button or a finger goes down, moves and comes up, at points in the widget. */
  readonly press: (at: Point, secondary: boolean) => void;
  readonly drag: (at: Point) => void;
  /** The point is null if the gesture was broken off. */
  readonly release: (at: Point | null) => void;
}

type Directions = Readonly<Record<string, readonly [right: number, up: number] | undefined>>;

const ARROWS: Directions = { Left: [-1, 0], Right: [1, 0], Up: [0, 1], Down: [0, -1] };
/** GDK calls the keypad's Page Down `Next`. */
const EDGES: Directions = { Home: [-1, 0], End: [1, 0], Page_Up: [0, 1], Page_Down: [0, -1], Next: [0, -1] };
const EDGES_WITH_CONTROL: Directions = { ...EDGES, ...ARROWS, Home: [-1, 1], End: [1, -1] };

/** Hands a key that moves the cursor to its handler, and tells whether it had one. */
function dispatchMotion(name: string, modifiers: number, { step, leap }: BoardHandlers): boolean {
  if (modifiers & ~Gdk.ModifierType.CONTROL_MASK) return false;
  const edge = (modifiers ? EDGES_WITH_CONTROL : EDGES)[name];
  const [move, direction] = edge || modifiers ? [leap, edge] : [step, ARROWS[name]];
  if (!move || !direction) return false;
  move(...direction);
  return true;
}

/** Hands any other key to its handler, and tells whether it had one. */
function dispatchKey(name: string, { key, cancel, otherKey }: BoardHandlers): boolean {
  if (name === 'Escape') return cancel();
  const handlers: Record<string, () => void> = {
    Return: () => key('return'),
    Enter: () => key('return'),
    space: () => key('space'),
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
    const name = Gdk.keyval_name(event.get_keyval()[1])?.replace(/^(KP|ISO)_/, '') ?? '';
    const modifiers = event.get_state()[1] & SHORTCUT_MODIFIERS;
    return dispatchMotion(name, modifiers, handlers) || (!modifiers && dispatchKey(name, handlers));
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

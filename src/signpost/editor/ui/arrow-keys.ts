// The nine keys that stand for the arrows and the goal: Q W E, A S D and Z X C, or whatever has their places.
import Gdk from 'gi://Gdk?version=3.0';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Intent } from '../core/intents.ts';

/** The direction of each key, row by row. The goal's is in the middle. */
export const ARROW_BLOCK: readonly number[] = [7, 0, 1, 6, NONE, 2, 5, 4, 3];
/** The codes of those places, which X11 and Wayland share. */
const KEYCODES = [24, 25, 26, 38, 39, 40, 52, 53, 54];
/** The keypad has the same block while Num Lock is off. */
const KEYPAD = [
  Gdk.KEY_KP_Home,
  Gdk.KEY_KP_Up,
  Gdk.KEY_KP_Page_Up,
  Gdk.KEY_KP_Left,
  Gdk.KEY_KP_Begin,
  Gdk.KEY_KP_Right,
  Gdk.KEY_KP_End,
  Gdk.KEY_KP_Down,
  Gdk.KEY_KP_Page_Down,
];

/** Says what the key at a place in the block asks for. */
export function intentAt(place: number): Intent {
  const direction = ARROW_BLOCK[place];
  return direction === NONE ? { kind: 'goal' } : { kind: 'arrow', direction };
}

/** Finds the place in the block of a key that was pressed, or `NONE`. */
export function placeOf(event: Gdk.Event): number {
  return Math.max(KEYCODES.indexOf(event.get_keycode()[1]), KEYPAD.indexOf(event.get_keyval()[1]));
}

/** Gives the symbol that the user's keyboard has at a place in the block. */
export function keyvalAt(place: number): number {
  const display = Gdk.Display.get_default();
  return (
    (display && Gdk.Keymap.get_for_display(display).get_entries_for_keycode(KEYCODES[place])[2]?.[0]) ?? 0
  );
}

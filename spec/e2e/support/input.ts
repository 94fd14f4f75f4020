// Real keyboard and mouse events, sent through the X server. Points are `{ x, y }` on the screen.
import Atspi from 'gi://Atspi?version=2.0';
import { tool } from './program.ts';
import { until } from './wait.ts';

const heldKeys = new Set();
let layout = 'us';
let numLock = false;

/** Presses and releases each key: a keysym such as `'4'` or `'ctrl+q'`, or a keycode as a number above 9. */
export function press(...keys) {
  tool('xdotool', 'key', ...keys);
}

/** Types text into whatever has the focus. */
export function type(text) {
  tool('xdotool', 'type', '--delay', 2, '--', text);
}

/** Keeps a key down, and so repeating, until `release`. */
export function hold(key) {
  heldKeys.add(key);
  tool('xdotool', 'keydown', key);
}

/** Waits until a program has received a held key so many more times, as a screen reader would hear of it. */
export async function repeats(times = 3) {
  let heard = 0;
  const listener = Atspi.DeviceListener.new(() => {
    heard++;
    return false;
  });
  const presses = 1 << Atspi.EventType.KEY_PRESSED_EVENT;
  const modifiers = [0, 1 << Atspi.ModifierType.CONTROL];
  for (const mask of modifiers)
    Atspi.register_keystroke_listener(listener, null, mask, presses, Atspi.KeyListenerSyncType.NOSYNC);
  try {
    await until(
      'the key to repeat',
      () => heard,
      (count) => count >= times,
    );
  } finally {
    for (const mask of modifiers) Atspi.deregister_keystroke_listener(listener, null, mask, presses);
  }
}

/** Lets go of a key from `hold`. */
export function release(key) {
  heldKeys.delete(key);
  tool('xdotool', 'keyup', key);
}

/** Moves the pointer to a point. */
export function movePointer({ x, y }) {
  tool('xdotool', 'mousemove', x, y);
}

/** Clicks a point; button 3 is the right one. */
export function click({ x, y }, button = 1) {
  tool('xdotool', 'mousemove', x, y, 'click', button);
}

/** Presses at the first point, moves through the rest and lets go at the last. */
export function drag([first, ...rest], button = 1) {
  const moves = rest.flatMap(({ x, y }) => ['mousemove', x, y]);
  tool('xdotool', 'mousemove', first.x, first.y, 'mousedown', button, ...moves, 'mouseup', button);
}

/** Switches to an XKB layout such as `fr`. */
export function useLayout(name) {
  // X gives the synthetic keyboard a layout of its own until it has sent a key.
  press('Shift_L');
  tool('setxkbmap', name);
  layout = name;
}

/** Turns Num Lock on or off. Press the keypad by keycode: a keysym such as `KP_1` flips the lock unseen. */
export function toggleNumLock() {
  press('Num_Lock');
  numLock = !numLock;
}

/** Undoes `hold`, `useLayout` and `toggleNumLock`, and parks the pointer where it hovers over nothing. */
export function resetInput() {
  for (const key of heldKeys) release(key);
  if (numLock) toggleNumLock();
  if (layout !== 'us') useLayout('us');
  tool('xdotool', 'mousemove', 0, 0);
}

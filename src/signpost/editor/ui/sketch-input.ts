import Gdk from 'gi://Gdk?version=3.0';
import { addBoardControls, SHORTCUT_MODIFIERS } from '../../../common/ui/board-controls.ts';
import { digitOf } from '../../../common/ui/digit-key.ts';
import { distance, type Point } from '../../../common/view/geometry.ts';
import { COMPASS, MAX_SIDE, NONE } from '../../puzzle/core/grid.ts';
import type { Editor } from '../core/editor.ts';
import type { Intent } from '../core/intents.ts';
import { intentAt, placeOf } from './arrow-keys.ts';
import type { SketchArea } from './sketch-area.ts';

/** A pointer that moves fewer pixels than this has clicked, not dragged. */
const SHORTEST_DRAG = 10;

/** Finds the compass point nearest to a drag's direction, or `NONE` if it is too short. */
function directionOfDrag(from: Point, to: Point): number {
  if (distance(from, to) < SHORTEST_DRAG) return NONE;
  const turns = Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI);
  return Math.round((turns + 1) * COMPASS.length) % COMPASS.length;
}

/** Reads the keys that type an arrow, the goal or a digit. */
function intentOfKey(event: Gdk.Event): Intent | null {
  if (event.get_state()[1] & SHORTCUT_MODIFIERS) return null;
  const [place, digit] = [placeOf(event), digitOf(event)];
  if (place !== NONE) return intentAt(place);
  const symbol = String.fromCodePoint(Gdk.keyval_to_unicode(event.get_keyval()[1]));
  if (symbol === '*') return { kind: 'goal' };
  if (symbol === '\b') return { kind: 'backspace' };
  return digit === null ? null : { kind: 'digit', digit };
}

/** Turns keys, clicks and drags on the board into intents. `cancel` stops a tool, and tells whether one was at work. */
export function connectSketchInput(area: SketchArea, editor: Editor, cancel: () => boolean): void {
  /** Where the left button went down on a square, until it comes up. */
  let pressed: Point | null = null;

  /** Carries out a key's intent, and keeps the cursor in sight. */
  const type = (intent: Intent): void => {
    pressed = null;
    area.showDrag(NONE);
    editor.send(intent);
    area.revealCursor();
  };

  /** Puts the cursor on a square, and acts there. */
  const click = (square: number, kind: 'pick' | 'erase'): void => {
    if (square === NONE) return;
    editor.send({ kind: 'point', square });
    editor.send({ kind });
  };

  area.canvas.connect('key-press-event', (_, key) => {
    const intent = intentOfKey(key as unknown as Gdk.Event);
    if (intent) type(intent);
    return intent !== null;
  });
  addBoardControls(area.canvas, {
    step: (right, up) => type({ kind: 'step', right, up }),
    leap: (right, up) => type({ kind: 'step', right: right * MAX_SIDE, up: up * MAX_SIDE }),
    key: (key) => type({ kind: ({ return: 'pick', space: 'skip', delete: 'erase' } as const)[key] }),
    cancel: () => {
      if (!cancel()) type(editor.pen === NONE ? { kind: 'point', square: editor.cursor } : { kind: 'lift' });
      return true;
    },
    press: (at, secondary) => {
      pressed = secondary || area.squareAt(at) === NONE ? null : at;
      click(area.squareAt(at), secondary ? 'erase' : 'pick');
    },
    drag: (at) => area.showDrag(pressed && editor.way === 'copy' ? directionOfDrag(pressed, at) : NONE),
    release: (at) => {
      const from = pressed;
      pressed = null;
      area.showDrag(NONE);
      if (!from || !at || directionOfDrag(from, at) === NONE) return;
      if (editor.way === 'copy') return editor.send({ kind: 'turn', direction: directionOfDrag(from, at) });
      if (area.squareAt(at) === area.squareAt(from)) return;
      // A drag from the pen's own square has lifted the pen.
      if (editor.pen === NONE) editor.send({ kind: 'pick' });
      click(area.squareAt(at), 'pick');
    },
  });
}

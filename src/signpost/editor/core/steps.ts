// What each intent makes of the sketch, the cursor and the pen. The history is the `Editor`'s business.
import { areaOf, flipped, type Grid, NONE, rayFrom } from '../../puzzle/core/grid.ts';
import { drawLink, openSquares, stretchThrough, unlinked } from './drawing.ts';
import type { EditorEvent, Refusal, Way } from './intents.ts';
import {
  isEnd,
  isGoal,
  resized,
  type Sketch,
  sameSquareIn,
  withArrow,
  withGiven,
  withLockToggled,
} from './sketch.ts';

/** One step of the history. Undo brings the cursor and the pen back too, so that typing and drawing go on from there. */
export interface Step {
  readonly sketch: Sketch;
  readonly cursor: number;
  /** The square from which the path is drawn on, or `NONE`. */
  readonly pen: number;
}

/** The parts of a step that change, and what to report. */
export interface Change extends Partial<Step> {
  readonly event: EditorEvent;
}

/** Puts the cursor at the top left, and the pen at the end of the path from 1 if that is begun but not finished. */
export function firstStep(sketch: Sketch): Step {
  const start = sketch.givens.indexOf(1);
  const end = stretchThrough(sketch, start).at(-1) ?? NONE;
  return { sketch, cursor: flipped(sketch, 0), pen: end === start || isGoal(sketch, end) ? NONE : end };
}

/** Finds the square after the cursor's in reading order, or the one before. It stops at the ends. */
export function along({ sketch, cursor }: Step, by: 1 | -1): number {
  return flipped(sketch, Math.max(0, Math.min(areaOf(sketch) - 1, flipped(sketch, cursor) + by)));
}

/** Changes nothing, and says why. */
export function refuse(refusal: Refusal): Change {
  return { event: { kind: 'refused', refusal } };
}

/** Changes only the cursor. */
export function moveTo(cursor: number): Change {
  return { cursor, event: { kind: 'moved' } };
}

/** Reports a change of one square, and leaves the cursor there unless told otherwise. */
export function edit(sketch: Sketch, square: number, cursor = square): Change {
  return { sketch, cursor, event: { kind: 'edited', square } };
}

/** Takes the cursor's given away, or gives it the number that the path has there. */
export function give({ sketch, cursor }: Step, number: number): Change {
  const given = sketch.givens[cursor] > 0;
  if (!given && number === 0) return refuse({ kind: 'no-number' });
  return edit(withGiven(sketch, cursor, given ? 0 : number), cursor);
}

/** Locks or unlocks the cursor's given. A square without one is first given the path's number. */
export function lock({ sketch, cursor }: Step, number: number): Change {
  const given = sketch.givens[cursor] || number;
  if (given === 0) return refuse({ kind: 'no-number' });
  return edit(withLockToggled(withGiven(sketch, cursor, given), cursor), cursor);
}

/** Erases the number, and failing that the arrow. While drawing, the links go before the arrow, and the pen steps back. */
export function erase({ sketch, cursor }: Step, way: Way): Change {
  const given = sketch.givens[cursor] > 0;
  const cut = way === 'draw' && (!given || isEnd(sketch, cursor)) ? unlinked(sketch, cursor) : sketch;
  if (cut === sketch)
    return edit(given ? withGiven(sketch, cursor, 0) : withArrow(sketch, cursor, NONE), cursor);
  const pen = sketch.next.indexOf(cursor);
  const goalGoes = isGoal(sketch, cursor) && !sketch.locked.has(cursor);
  return { ...edit(goalGoes ? withGiven(cut, cursor, 0) : cut, cursor, pen === NONE ? cursor : pen), pen };
}

/** Takes back what the square holds, or else the arrow or the goal before it. */
export function backspace(step: Step, way: Way): Change {
  const { sketch, cursor } = step;
  if (way === 'draw' || sketch.givens[cursor] > 0 || sketch.arrows[cursor] !== NONE) return erase(step, way);
  const before = along(step, -1);
  return edit(
    isGoal(sketch, before) ? withGiven(sketch, before, 0) : withArrow(sketch, before, NONE),
    before,
  );
}

/** Puts the cursor on the nearest open square in a direction from the pen, or on the one beyond that. */
export function seek({ sketch, cursor, pen }: Step, direction: number): Change {
  const open = openSquares(sketch, pen);
  const line = rayFrom(sketch, pen, direction).filter((square) => open.includes(square));
  if (line.length === 0) return refuse({ kind: 'nothing-open' });
  return moveTo(line[(line.indexOf(cursor) + 1) % line.length]);
}

/** Takes the pen off the path, so that the next square starts another stretch. */
export function lift(): Change {
  return { pen: NONE, event: { kind: 'lifted' } };
}

/** Draws on to the cursor's square. One that is on the path already takes the pen, and the pen's own lifts it. */
export function pick({ sketch, cursor, pen }: Step): Change {
  if (cursor === pen) return lift();
  const isOpen = openSquares(sketch, pen).includes(cursor);
  const onPath = sketch.next[cursor] !== NONE || sketch.next.includes(cursor) || sketch.givens[cursor] === 1;
  if (pen === NONE || isGoal(sketch, pen) || (onPath && !isOpen)) {
    const starts = !onPath && sketch.givens[cursor] === 0 && !sketch.givens.includes(1);
    return {
      sketch: starts ? withGiven(sketch, cursor, 1) : sketch,
      pen: cursor,
      event: { kind: 'drawn', renumbered: 0 },
    };
  }
  const drawn = drawLink(sketch, { from: pen, to: cursor });
  if (!drawn.ok) return refuse(drawn.error);
  const changed = sketch.givens.filter((given, square) => given > 0 && given !== drawn.value.givens[square]);
  return {
    sketch: drawn.value,
    pen: stretchThrough(drawn.value, cursor).at(-1),
    event: { kind: 'drawn', renumbered: changed.length },
  };
}

/** Changes the size. The cursor keeps its row and column, if they are still there. */
export function resize({ sketch, cursor }: Step, grid: Grid): Change {
  const step = firstStep(resized(sketch, grid));
  const kept = sameSquareIn(grid, sketch, cursor);
  return { ...step, cursor: kept === NONE ? step.cursor : kept, event: { kind: 'resized' } };
}

/** Puts another sketch in. The cursor stays if the size does. */
export function replace({ sketch, cursor }: Step, other: Sketch): Change {
  const step = firstStep(other);
  const sameSize = other.width === sketch.width && other.height === sketch.height;
  return { ...step, cursor: sameSize ? cursor : step.cursor, event: { kind: 'replaced' } };
}

import { type History, newHistory, record, redo, undo } from '../../../common/document/core/history.ts';
import {
  areaOf,
  coordinatesOf,
  flipped,
  type Grid,
  NONE,
  nearestSquare,
  rayFrom,
} from '../../puzzle/core/grid.ts';
import { drawLink, openSquares, stretchThrough, unlinked } from './drawing.ts';
import type { EditorEvent, Intent, Refusal, Way } from './intents.ts';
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
interface Step {
  readonly sketch: Sketch;
  readonly cursor: number;
  /** The square from which the path is drawn on, or `NONE`. */
  readonly pen: number;
}

/** A number whose digits are being typed, and the history before its first. */
interface Typing {
  readonly number: number;
  readonly before: History<Step>;
}

/** Puts the cursor at the top left, and the pen at the end of the path from 1 if that is begun but not finished. */
function firstStep(sketch: Sketch): Step {
  const start = sketch.givens.indexOf(1);
  const end = stretchThrough(sketch, start).at(-1) ?? NONE;
  return { sketch, cursor: flipped(sketch, 0), pen: end === start || isGoal(sketch, end) ? NONE : end };
}

/** Reports that an intent did nothing. */
function refused(refusal: Refusal): EditorEvent {
  return { kind: 'refused', refusal };
}

/** A sketch being edited. `send` takes an intent, changes the state, and tells the listeners what came of it. */
export class Editor {
  readonly #listeners: ((event: EditorEvent) => void)[] = [];
  #history: History<Step>;
  #saved: Sketch;
  #way: Way = 'copy';
  #typing: Typing | null = null;

  /** Starts on a sketch that counts as saved. */
  constructor(sketch: Sketch) {
    this.#history = newHistory(firstStep(sketch));
    this.#saved = sketch;
  }

  /** The sketch as it stands. */
  get sketch(): Sketch {
    return this.#history.present.sketch;
  }

  /** The sketch as it was last opened or saved. */
  get saved(): Sketch {
    return this.#saved;
  }

  /** The square that the keys act on. */
  get cursor(): number {
    return this.#history.present.cursor;
  }

  /** The square from which the path is drawn on. It is `NONE` while copying. */
  get pen(): number {
    return this.#way === 'draw' ? this.#history.present.pen : NONE;
  }

  /** The way of working that is chosen. */
  get way(): Way {
    return this.#way;
  }

  /** Tells whether there is a step to take back. */
  get canUndo(): boolean {
    return this.#history.past !== null;
  }

  /** Tells whether a step has been taken back. */
  get canRedo(): boolean {
    return this.#history.future !== null;
  }

  /** Adds a listener. */
  listen(listener: (event: EditorEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Replaces the sketch and its history. */
  open(sketch: Sketch): void {
    this.#history = newHistory(firstStep(sketch));
    this.#saved = sketch;
    this.#typing = null;
    this.#publish({ kind: 'opened' });
  }

  /** Notes that the sketch as it stands is in its file. */
  markSaved(): void {
    this.#saved = this.sketch;
    this.#typing = null;
    this.#publish({ kind: 'saved' });
  }

  /** Carries out an intent. Anything but a digit ends the number being typed. */
  send(intent: Intent): void {
    const typing = this.#typing;
    this.#typing = null;
    this.#publish(this.#handle(intent, typing));
  }

  /** Tells the listeners of an event. */
  #publish(event: EditorEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Changes the state as an intent asks. */
  #handle(intent: Intent, typing: Typing | null): EditorEvent {
    const { sketch, cursor } = this;
    switch (intent.kind) {
      case 'way':
        this.#way = intent.way;
        return { kind: 'switched' };
      case 'step': {
        const { x, y } = coordinatesOf(sketch, cursor);
        return this.#move({ cursor: nearestSquare(sketch, x + intent.right, y + intent.up) });
      }
      case 'point':
        return this.#move({ cursor: intent.square });
      case 'skip':
        return this.#move({ cursor: this.#along(1) });
      case 'arrow':
        if (this.#way === 'draw') return this.#seek(intent.direction);
        return this.#edit(withArrow(sketch, cursor, intent.direction), this.#along(1));
      case 'turn':
        return this.#edit(withArrow(sketch, cursor, intent.direction));
      case 'digit':
        return this.#addDigit(intent.digit, typing);
      case 'goal':
        return this.#placeGoal(typing);
      case 'give':
        return this.#give(intent.number);
      case 'lock':
        return this.#lock(intent.number);
      case 'erase':
        return this.#erase();
      case 'backspace':
        return this.#backspace(typing);
      case 'pick':
        return this.#way === 'draw' ? this.#pick() : { kind: 'moved' };
      case 'lift':
        return this.#lift();
      case 'resize':
        return this.#resize(intent.grid);
      case 'replace':
        return this.#replace(intent.sketch);
      case 'undo':
        return this.#goTo(undo(this.#history), 'undone');
      case 'redo':
        return this.#goTo(redo(this.#history), 'redone');
    }
  }

  /** Finds the square after the cursor's in reading order, or the one before. It stops at the ends. */
  #along(by: 1 | -1): number {
    const { sketch, cursor } = this;
    return flipped(sketch, Math.max(0, Math.min(areaOf(sketch) - 1, flipped(sketch, cursor) + by)));
  }

  /** Moves the cursor or the pen, which is no step to undo. */
  #move(changes: Partial<Step>): EditorEvent {
    this.#history = { ...this.#history, present: { ...this.#history.present, ...changes } };
    return { kind: 'moved' };
  }

  /** Adds a step to the history, unless the sketch is the same. */
  #record(changes: Partial<Step>): void {
    if (changes.sketch === this.sketch) this.#move(changes);
    else this.#history = record(this.#history, { ...this.#history.present, ...changes });
  }

  /** Records a change of the cursor's square, and leaves the cursor on `cursor`. */
  #edit(sketch: Sketch, cursor = this.cursor): EditorEvent {
    const square = this.cursor;
    this.#record({ sketch, cursor });
    return { kind: 'edited', square };
  }

  /** Goes to another place in the history, if there is one. */
  #goTo(history: History<Step> | null, kind: 'undone' | 'redone'): EditorEvent {
    this.#history = history ?? this.#history;
    return { kind: history ? kind : 'moved' };
  }

  /** Adds a digit to the number being typed. One that is as long as a number can be starts afresh. */
  #addDigit(digit: number, typing: Typing | null): EditorEvent {
    const last = areaOf(this.sketch);
    const begun = typing && String(typing.number).length < String(last).length ? typing : null;
    const number = 10 * (begun?.number ?? 0) + digit;
    if (number > last) return refused({ kind: 'too-large' });
    return this.#type(number, begun?.before ?? this.#history);
  }

  /** Gives a typed number, as one step after `before` however many its digits. The goal takes no arrow, so typing moves on from it. */
  #type(number: number, before: History<Step>): EditorEvent {
    this.#history = before;
    const { sketch, cursor } = this;
    const isLast = number === areaOf(sketch);
    this.#typing = number === 0 ? null : { number, before };
    return this.#edit(
      withGiven(sketch, cursor, number),
      isLast && this.#way === 'copy' ? this.#along(1) : cursor,
    );
  }

  /** Makes the cursor's square the goal, unless the star only follows the goal's number, as it does on paper. */
  #placeGoal(typing: Typing | null): EditorEvent {
    const last = areaOf(this.sketch);
    const event: EditorEvent = typing?.number === last ? { kind: 'moved' } : this.#type(last, this.#history);
    this.#typing = null;
    return event;
  }

  /** Takes the cursor's given away, or gives it the number that the path has there. */
  #give(number: number): EditorEvent {
    const { sketch, cursor } = this;
    const given = sketch.givens[cursor] > 0;
    if (!given && number === 0) return refused({ kind: 'no-number' });
    return this.#edit(withGiven(sketch, cursor, given ? 0 : number));
  }

  /** Locks or unlocks the cursor's given. A square without one is first given the path's number. */
  #lock(number: number): EditorEvent {
    const { sketch, cursor } = this;
    const given = sketch.givens[cursor] || number;
    if (given === 0) return refused({ kind: 'no-number' });
    return this.#edit(withLockToggled(withGiven(sketch, cursor, given), cursor));
  }

  /** Erases the number, and failing that the arrow. While drawing, the links go before the arrow, and the pen steps back. */
  #erase(): EditorEvent {
    const { sketch, cursor } = this;
    const given = sketch.givens[cursor] > 0;
    const cut = this.#way === 'draw' && (!given || isEnd(sketch, cursor)) ? unlinked(sketch, cursor) : sketch;
    if (cut === sketch)
      return this.#edit(given ? withGiven(sketch, cursor, 0) : withArrow(sketch, cursor, NONE));
    const pen = sketch.next.indexOf(cursor);
    const goalGoes = isGoal(sketch, cursor) && !sketch.locked.has(cursor);
    this.#record({
      sketch: goalGoes ? withGiven(cut, cursor, 0) : cut,
      pen,
      cursor: pen === NONE ? cursor : pen,
    });
    return { kind: 'edited', square: cursor };
  }

  /** Takes back what was typed last: a digit, or else what the square holds, or else the arrow before. */
  #backspace(typing: Typing | null): EditorEvent {
    if (typing) return this.#type(Math.floor(typing.number / 10), typing.before);
    const { sketch, cursor } = this;
    if (this.#way === 'draw' || sketch.givens[cursor] > 0 || sketch.arrows[cursor] !== NONE)
      return this.#erase();
    this.#move({ cursor: this.#along(-1) });
    return isGoal(sketch, this.cursor) ? this.#erase() : this.#edit(withArrow(sketch, this.cursor, NONE));
  }

  /** Puts the cursor on the nearest open square in a direction from the pen, or on the one beyond that. */
  #seek(direction: number): EditorEvent {
    const open = openSquares(this.sketch, this.pen);
    const line = rayFrom(this.sketch, this.pen, direction).filter((square) => open.includes(square));
    if (line.length === 0) return refused({ kind: 'nothing-open' });
    return this.#move({ cursor: line[(line.indexOf(this.cursor) + 1) % line.length] });
  }

  /** Draws on to the cursor's square. One that is on the path already takes the pen, and the pen's own lifts it. */
  #pick(): EditorEvent {
    const { sketch, cursor, pen } = this;
    if (cursor === pen) return this.#lift();
    const isOpen = openSquares(sketch, pen).includes(cursor);
    const onPath =
      sketch.next[cursor] !== NONE || sketch.next.includes(cursor) || sketch.givens[cursor] === 1;
    if (pen === NONE || isGoal(sketch, pen) || (onPath && !isOpen)) {
      const starts = !onPath && sketch.givens[cursor] === 0 && !sketch.givens.includes(1);
      this.#record({ sketch: starts ? withGiven(sketch, cursor, 1) : sketch, pen: cursor });
      return { kind: 'drawn', renumbered: 0 };
    }
    const drawn = drawLink(sketch, { from: pen, to: cursor });
    if (!drawn.ok) return refused(drawn.error);
    this.#record({ sketch: drawn.value, pen: stretchThrough(drawn.value, cursor).at(-1) });
    const changed = sketch.givens.filter(
      (given, square) => given > 0 && given !== drawn.value.givens[square],
    );
    return { kind: 'drawn', renumbered: changed.length };
  }

  /** Takes the pen off the path, so that the next square starts another stretch. */
  #lift(): EditorEvent {
    this.#move({ pen: NONE });
    return { kind: 'lifted' };
  }

  /** Changes the size. The cursor keeps its row and column, if they are still there. */
  #resize(grid: Grid): EditorEvent {
    const step = firstStep(resized(this.sketch, grid));
    const cursor = sameSquareIn(grid, this.sketch, this.cursor);
    this.#record(cursor === NONE ? step : { ...step, cursor });
    return { kind: 'resized' };
  }

  /** Puts another sketch in. The cursor stays if the size does. */
  #replace(sketch: Sketch): EditorEvent {
    const step = firstStep(sketch);
    const sameSize = sketch.width === this.sketch.width && sketch.height === this.sketch.height;
    this.#record(sameSize ? { ...step, cursor: this.cursor } : step);
    return { kind: 'replaced' };
  }
}

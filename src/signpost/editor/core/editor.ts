import { type History, newHistory, record, redo, undo } from '../../../common/document/core/history.ts';
import { areaOf, coordinatesOf, NONE, nearestSquare } from '../../puzzle/core/grid.ts';
import type { EditorEvent, Intent, Way } from './intents.ts';
import { type Sketch, withArrow, withGiven } from './sketch.ts';
import {
  along,
  backspace,
  type Change,
  edit,
  erase,
  firstStep,
  give,
  lift,
  lock,
  moveTo,
  pick,
  refuse,
  replace,
  resize,
  type Step,
  seek,
} from './steps.ts';

/** Intents in a row that make one step: the digits of a number, or changes of size. Each starts again from `before`. */
type Run = { readonly before: History<Step> } & (
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'size' }
);

/** A sketch being edited. `send` takes an intent, changes the state, and tells the listeners what came of it. */
export class Editor {
  readonly #listeners: ((event: EditorEvent) => void)[] = [];
  #history: History<Step>;
  #saved: Sketch;
  #way: Way = 'copy';
  #run: Run | null = null;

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
    this.#run = null;
    this.#publish({ kind: 'opened' });
  }

  /** Notes that the sketch as it stands is in its file. */
  markSaved(): void {
    this.#saved = this.sketch;
    this.#run = null;
    this.#publish({ kind: 'saved' });
  }

  /** Carries out an intent. Only a change of the sketch is a step to undo. */
  send(intent: Intent): void {
    const run = this.#run;
    this.#run = null;
    const { event, ...changes } = this.#handle(intent, run);
    const present = { ...this.#history.present, ...changes };
    this.#history =
      present.sketch === this.sketch ? { ...this.#history, present } : record(this.#history, present);
    this.#publish(event);
  }

  /** Tells the listeners of an event. */
  #publish(event: EditorEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Works out what an intent changes. Undo, Redo and a run that goes on first move within the history. */
  #handle(intent: Intent, run: Run | null): Change {
    const [step, way] = [this.#history.present, this.#way];
    const { sketch, cursor } = step;
    switch (intent.kind) {
      case 'way':
        this.#way = intent.way;
        return { event: { kind: 'switched' } };
      case 'step': {
        const { x, y } = coordinatesOf(sketch, cursor);
        return moveTo(nearestSquare(sketch, x + intent.right, y + intent.up));
      }
      case 'point':
        return moveTo(intent.square);
      case 'skip':
        return moveTo(along(step, 1));
      case 'arrow':
        if (way === 'draw') return seek(step, intent.direction);
        return edit(withArrow(sketch, cursor, intent.direction), cursor, along(step, 1));
      case 'turn':
        return edit(withArrow(sketch, cursor, intent.direction), cursor);
      case 'digit':
        return this.#addDigit(intent.digit, run);
      case 'goal':
        // On paper a star follows the goal's number.
        return run?.kind === 'number' && run.number === areaOf(sketch)
          ? moveTo(cursor)
          : this.#number(areaOf(sketch));
      case 'give':
        return give(step, intent.number);
      case 'lock':
        return lock(step, intent.number);
      case 'erase':
        return erase(step, way);
      case 'backspace':
        return run?.kind === 'number'
          ? this.#type(Math.floor(run.number / 10), run.before)
          : backspace(step, way);
      case 'pick':
        return way === 'draw' ? pick(step) : moveTo(cursor);
      case 'lift':
        return lift();
      case 'resize':
        if (run?.kind === 'size') this.#history = run.before;
        this.#run = { kind: 'size', before: this.#history };
        return resize(this.#history.present, intent.grid);
      case 'replace':
        return replace(step, intent.sketch);
      case 'undo':
        return this.#goTo(undo(this.#history), 'undone');
      case 'redo':
        return this.#goTo(redo(this.#history), 'redone');
    }
  }

  /** Goes to another place in the history, if there is one. */
  #goTo(history: History<Step> | null, kind: 'undone' | 'redone'): Change {
    this.#history = history ?? this.#history;
    return { event: { kind: history ? kind : 'moved' } };
  }

  /** Adds a digit to the number being typed. One that is as long as a number can be starts afresh. */
  #addDigit(digit: number, run: Run | null): Change {
    const last = areaOf(this.sketch);
    const begun = run?.kind === 'number' && String(run.number).length < String(last).length ? run : null;
    const number = 10 * (begun?.number ?? 0) + digit;
    if (number > last) return refuse({ kind: 'too-large' });
    return this.#type(number, begun?.before ?? this.#history);
  }

  /** Gives a typed number, as one step after `before` however many its digits. */
  #type(number: number, before: History<Step>): Change {
    this.#history = before;
    this.#run = number === 0 ? null : { kind: 'number', number, before };
    return this.#number(number);
  }

  /** Gives the cursor's square a number. The goal takes no arrow, so typing moves on from it. */
  #number(number: number): Change {
    const { sketch, cursor } = this;
    const movesOn = number === areaOf(sketch) && this.#way === 'copy';
    return edit(
      withGiven(sketch, cursor, number),
      cursor,
      movesOn ? along(this.#history.present, 1) : cursor,
    );
  }
}

import type { Choice } from '../../puzzle/core/choice.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Intent } from './intents.ts';

/** A button or a finger that is down. It becomes a drag when it leaves its square. */
interface Press {
  readonly backward: boolean;
  readonly square: number;
  /** Whether the press chose its square. If not, it may end a choice that was made before. */
  readonly chose: boolean;
  dragging: boolean;
  /** The square that the pointer is over now. */
  over: number;
}

/** Tells whether a click on a square may end a choice. That waits for the release, since the pencil can mark a dimmed square. */
function mayEndChoice(choice: Choice | null, square: number, backward: boolean): boolean {
  if (!choice) return false;
  return choice.square === square ? choice.backward === backward : choice.inLine.includes(square);
}

/** Turns presses, drags and releases on squares into intents. A square of `NONE` is off the board. */
export class Pointer {
  #press: Press | null = null;
  #hovered = NONE;

  /** Tells whether a press has left its square. */
  get dragging(): boolean {
    return this.#press?.dragging ?? false;
  }

  /** Chooses the square at once, unless it belongs to the choice that is there. */
  press(square: number, backward: boolean, choice: Choice | null): Intent[] {
    const chose = !mayEndChoice(choice, square, backward);
    this.#press = square === NONE ? null : { backward, square, chose, dragging: false, over: square };
    if (!this.#press) return [];
    const point: Intent = { kind: 'point', square };
    return chose ? [point, { kind: 'choose', square, backward }] : [point];
  }

  /** Follows the pointer. A drag always starts from the square that was pressed. */
  move(square: number): Intent[] {
    const press = this.#press;
    if (!press || square === press.over) return [];
    const intents: Intent[] = [];
    if (!press.chose && !press.dragging)
      intents.push({ kind: 'choose', square: press.square, backward: press.backward });
    intents.push({ kind: 'aim', square });
    press.dragging = true;
    press.over = square;
    return intents;
  }

  /** Follows the pointer while no button is down. */
  hover(square: number): Intent[] {
    const moved = square !== this.#hovered;
    this.#hovered = square;
    return moved && !this.#press ? [{ kind: 'hover', square }] : [];
  }

  /** Ends a click or a drag. */
  release(square: number, choice: Choice | null): Intent[] {
    const press = this.#press;
    this.forget();
    if (!press || !choice) return [{ kind: 'clear-choice' }];
    const { backward, dragging } = press;
    if (press.chose && !dragging) return [];
    return [dragging ? { kind: 'drop', square } : { kind: 'pick', square, backward }];
  }

  /** Forgets the press, so that its release makes no move. */
  forget(): void {
    this.#press = null;
  }
}

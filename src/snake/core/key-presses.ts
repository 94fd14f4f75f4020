// Telling a deliberate key press from one left over from play. Times are in milliseconds.

/** A key that is held repeats within this time. After longer, its release went to another program. */
const LONGEST_REPEAT_GAP = 1200;
/** Keys pressed this soon after the win were meant for the game. */
const WIN_GUARD = 400;

/** Knows which keys are being held down. */
export class HeldKeys {
  readonly #lastPress = new Map<number, number>();

  /** Records a press, and tells whether it is only a held key repeating. */
  press(keycode: number, time: number): boolean {
    const repeated = time - (this.#lastPress.get(keycode) ?? Number.NEGATIVE_INFINITY) < LONGEST_REPEAT_GAP;
    this.#lastPress.set(keycode, time);
    return repeated;
  }

  /** Records a release, so that the key's next press is a fresh one. */
  release(keycode: number): void {
    this.#lastPress.delete(keycode);
  }
}

/** Tells whether a key press may answer the win dialog. */
export function answersWin(repeated: boolean, timeSinceWin: number): boolean {
  return !repeated && timeSinceWin >= WIN_GUARD;
}

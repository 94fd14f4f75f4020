import GLib from 'gi://GLib';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import type { Solution } from '../../puzzle/core/puzzle.ts';
import { countSolutions, type Finding, withDetails } from '../core/finding.ts';
import type { Sketch } from '../core/sketch.ts';

/** After so many microseconds, the count of solutions is shown without its details, or else that it takes a while. */
const MOMENT = 70_000;

/** Keeps the verdict on a sketch up to date, between frames. It never holds the verdict on an earlier one. */
export class Judge {
  /** Null until the solutions are counted. */
  finding: Finding | null = null;
  /** Whether the work has gone on for more than a moment. */
  slow = false;
  /** The solution that was last found, which speeds up the next search. */
  last: Solution = [];
  readonly #background = new Background();
  readonly #onChange: () => void;
  #sketch: Sketch | undefined;
  #counted: Finding | null = null;

  /** `onChange` hears of what is found after `check` has returned. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Drops the work under way, and starts on a sketch unless only its locks have changed. A quick verdict is there on return. */
  check(sketch: Sketch): void {
    const before = this.#sketch;
    if (sketch.arrows === before?.arrows && sketch.givens === before.givens && sketch.next === before.next)
      return;
    [this.#sketch, this.finding, this.#counted, this.slow] = [sketch, null, null, false];
    const due = GLib.get_monotonic_time() + MOMENT;
    let returned = false;
    /** Shows how far the work has come. */
    const show = (finding: Finding | null, slow: boolean): void => {
      if (finding === this.finding && slow === this.slow) return;
      [this.finding, this.slow] = [finding, slow];
      if (returned) this.#onChange();
    };
    this.#background.run(
      this.#work(sketch),
      (finding) => show(finding, false),
      () => GLib.get_monotonic_time() >= due && show(this.#counted, true),
    );
    this.#background.hurry();
    returned = true;
  }

  /** Drops the work under way. */
  stop(): void {
    this.#background.cancel();
  }

  /** Counts the solutions, and then adds the details. */
  *#work(sketch: Sketch): Task<Finding> {
    const counted = yield* countSolutions(sketch, this.last);
    this.#counted = counted;
    if ('solution' in counted) this.last = counted.solution;
    return yield* withDetails(sketch, counted);
  }
}

import GLib from 'gi://GLib';
import { Background } from '../../common/platform/background.ts';
import { grade } from '../core/grading.ts';
import type { Level } from '../core/levels.ts';
import type { Play } from '../core/play/play.ts';

/** The most microseconds spent on grading a puzzle. */
const GRADING_TIME = 60_000_000;

/** Finds the level of a puzzle that came without one, between frames and for one game at a time. */
export class Grader {
  readonly #background = new Background();
  readonly #levels = new WeakMap<Play, Level | null>();
  readonly #waiting: ((level: Level | null) => void)[] = [];
  #grading: Play | null = null;

  /** Gives a game's level, or undefined while that is not known. */
  levelOf(play: Play): Level | null | undefined {
    return play.level ?? this.#levels.get(play);
  }

  /** Passes on a game's level once it is known. That is null if no level's reasoning solves it, or grading stopped. */
  withLevel(play: Play, use: (level: Level | null) => void): void {
    const known = this.levelOf(play);
    if (known === undefined) {
      if (play !== this.#grading) this.#start(play);
      this.#waiting.push(use);
    } else use(known);
  }

  /** Gives up the grading under way, if any. */
  stop(): void {
    this.#background.cancel();
    this.#settle(null);
  }

  /** Grades a game in place of any other. */
  #start(play: Play): void {
    this.stop();
    this.#grading = play;
    const deadline = GLib.get_monotonic_time() + GRADING_TIME;
    this.#background.run(
      grade(play.puzzle),
      ({ level }) => this.#settle(level),
      () => GLib.get_monotonic_time() > deadline && this.stop(),
    );
  }

  /** Keeps the answer, and gives it to all that wait for it. */
  #settle(level: Level | null): void {
    if (this.#grading) this.#levels.set(this.#grading, level);
    this.#grading = null;
    for (const use of this.#waiting.splice(0)) use(level);
  }
}

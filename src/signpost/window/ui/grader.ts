import GLib from 'gi://GLib';
import { finishWhile, type Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import type { Play } from '../../play/core/play.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { type Grade, grade } from '../../solver/core/grading.ts';

/** The most microseconds spent on grading a puzzle. */
const GRADING_TIME = 60_000_000;

/** The grading of one game, and all that wait for it. */
interface Job {
  readonly task: Task<Grade>;
  readonly background: Background;
  readonly inTime: () => boolean;
  readonly waiting: ((level: Level | null) => void)[];
}

/** Finds the level of a puzzle that came without a sure one, between frames. */
export class Grader {
  readonly #levels = new WeakMap<Play, Level | null>();
  readonly #jobs = new Map<Play, Job>();

  /** The level is undefined until the game has been graded. */
  levelOf(play: Play): Level | null | undefined {
    return play.needsGrading ? this.#levels.get(play) : play.level;
  }

  /** Passes on a game's level once it is known. That is null if no level's reasoning solves it in time. */
  withLevel(play: Play, use: (level: Level | null) => void): void {
    const known = this.levelOf(play);
    if (known === undefined) (this.#jobs.get(play) ?? this.#start(play)).waiting.push(use);
    else use(known);
  }

  /** Cancels the grading of all other games. Their callbacks are never called. */
  keepOnly(wanted: ReadonlySet<Play>): void {
    for (const [play, { background }] of this.#jobs) {
      if (wanted.has(play)) continue;
      background.cancel();
      this.#jobs.delete(play);
    }
  }

  /** Finishes the grading under way without a pause. */
  finish(): void {
    for (const [play, job] of this.#jobs) this.#keepLevel(play, job, finishWhile(job.task, job.inTime));
  }

  /** Starts to grade a game. */
  #start(play: Play): Job {
    const deadline = GLib.get_monotonic_time() + GRADING_TIME;
    const job: Job = {
      task: grade(play.puzzle),
      background: new Background(),
      inTime: () => GLib.get_monotonic_time() < deadline,
      waiting: [],
    };
    this.#jobs.set(play, job);
    job.background.run(
      job.task,
      (graded) => this.#keepLevel(play, job, graded),
      () => job.inTime() || this.#keepLevel(play, job, null),
    );
    return job;
  }

  /** Keeps the answer, which is null if time ran out, and gives it to all that wait for it. */
  #keepLevel(play: Play, { background, waiting }: Job, graded: Grade | null): void {
    const level = graded ? graded.level : play.level;
    background.cancel();
    this.#jobs.delete(play);
    this.#levels.set(play, level);
    play.level = level;
    for (const use of waiting) use(level);
  }
}

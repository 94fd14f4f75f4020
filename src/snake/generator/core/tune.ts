import type { Random } from '../../../common/core/random.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { cellOf, goalOf, sideOf } from '../../board/core/board.ts';
import type { JumpEnd } from '../../board/core/board-rules.ts';
import type { Game } from '../../board/core/game.ts';
import { searchWithBumps } from './bumps.ts';
import { countWarnings, isNearEnough, type LengthFault, lengthOf, type WantedLength } from './length.ts';
import { sparingFirst } from './room.ts';
import { type Shift, shifted, shiftsOf } from './shifts.ts';

/** The effort allowed in all, where measuring a board costs its squares times its jumps. */
const BUDGET = 5e7;
const FEWEST_TRIALS = 40;
const MOST_TRIALS = 5000;
/** A shift may finish the job if its estimated effect is within this factor of the one needed. */
const PLAUSIBLE = 2.5;
/** How many first shifts are followed up, when none finishes the job alone. */
const OPENINGS = 10;
/** A shift that narrows the gap by less than this is not worth making. */
const LEAST_GAIN = 1e-4;

/** A board near enough to the wanted length. Its jumps are in the order that they had. */
export interface Tuned {
  readonly board: Game;
  readonly moved: readonly JumpEnd[];
}

/** A board that has been measured. Its `gap` is the logarithm of the wanted length over its own. */
interface Trial {
  readonly board: Game;
  readonly length: number;
  readonly gap: number;
  readonly onTarget: boolean;
}

/** Lists the ends that are not where they were. */
function movedEnds(original: Game, { jumps }: Game): JumpEnd[] {
  return original.jumps.flatMap((old, index) =>
    (['from', 'to'] as const).filter((end) => jumps[index][end] !== old[end]).map((end) => ({ index, end })),
  );
}

/** Moves one end at a time. Estimates choose which shifts to try, and exact means decide between them. */
class Tuner {
  readonly #original: Game;
  readonly #target: WantedLength;
  readonly #random: Random;
  readonly #warnings: number;
  readonly #mostTrials: number;
  readonly #sparesWords: boolean;
  #trials = 0;

  /** Prepares to tune a legal board. */
  constructor(board: Game, target: WantedLength, sparesWords: boolean, random: Random) {
    this.#original = board;
    this.#sparesWords = sparesWords;
    this.#target = target;
    this.#random = random;
    this.#warnings = countWarnings(board);
    const cost = goalOf(board) * (board.jumps.length + 50) * (target.players > 1 ? 3 : 1);
    this.#mostTrials = Math.min(MOST_TRIALS, Math.max(FEWEST_TRIALS, BUDGET / cost));
  }

  /** Tunes from several first shifts, and keeps the best outcome. Returns null if the board has no mean. */
  *run(): Task<Trial | null> {
    let best = yield* this.#measure(this.#original);
    if (!best || best.onTarget) return best;
    for (const opening of (yield* this.#step(best)).slice(0, OPENINGS)) {
      const mostEnds = best.onTarget
        ? movedEnds(this.#original, best.board).length
        : Number.POSITIVE_INFINITY;
      const trial: Trial = yield* this.#follow(opening, mostEnds);
      if (this.#isBetter(trial, best)) best = trial;
    }
    return best;
  }

  /** Shifts ends until the board is on target, no shift helps, too many have moved, or the trials are spent. */
  *#follow(opening: Trial, mostEnds: number): Task<Trial> {
    let trial = opening;
    while (
      !trial.onTarget &&
      this.#trials < this.#mostTrials &&
      movedEnds(this.#original, trial.board).length < mostEnds
    ) {
      const [next] = yield* this.#step(trial);
      if (!next) break;
      trial = next;
    }
    return trial.onTarget ? yield* this.#putBack(trial) : trial;
  }

  /** Compares outcomes: on target, the one that changes the board less is better; otherwise the nearer one. */
  #isBetter(trial: Trial, other: Trial): boolean {
    if (trial.onTarget !== other.onTarget) return trial.onTarget;
    if (!trial.onTarget) return Math.abs(trial.gap) < Math.abs(other.gap);
    const [ends, otherEnds] = [trial, other].map(({ board }) => movedEnds(this.#original, board).length);
    return ends === otherEnds ? this.#wayTo(trial.board) < this.#wayTo(other.board) : ends < otherEnds;
  }

  /**
   * Prefers the shortest shift that reaches the target alone. Failing that, it lists each end's best shift,
   * best first.
   */
  *#step(start: Trial): Task<Trial[]> {
    const all = yield* shiftsOf(start.board, this.#target.players, this.#sparesWords, this.#random);
    const shifts = all.filter(({ effect }) => effect * start.gap > 0);
    /** Tells how far a shift's estimate is from the effect needed, as the logarithm of a factor. */
    const miss = ({ effect }: Shift): number => Math.abs(Math.log(effect / start.gap));
    const likeliest = shifts.sort((a, b) => miss(a) - miss(b));
    const plausible = likeliest.filter((shift) => miss(shift) < Math.log(PLAUSIBLE)).length;
    const count = Math.min(Math.max(plausible, 30), Math.ceil(this.#mostTrials / 20));
    const chosen = likeliest
      .slice(0, count)
      .map((shift) => ({ shift, cost: this.#costOf(start.board, shift) }));
    const helpful = new Map<string, Trial>();
    for (const { shift } of chosen.sort((a, b) => a.cost - b.cost)) {
      const trial = yield* this.#measure(shifted(start.board, shift, shift.square));
      if (trial?.onTarget) return [trial];
      const key = `${shift.index} ${shift.end}`;
      if (trial && Math.abs(trial.gap) < Math.abs((helpful.get(key) ?? start).gap) - LEAST_GAIN)
        helpful.set(key, trial);
    }
    return [...helpful.values()].sort((a, b) => Math.abs(a.gap) - Math.abs(b.gap));
  }

  /** Measures, in squares, from an end's first place to another. */
  #distance({ index, end }: JumpEnd, square: number): number {
    const { jumps } = this.#original;
    const [from, to] = [cellOf(this.#original, jumps[index][end]), cellOf(this.#original, square)];
    return Math.hypot(to.column - from.column, to.row - from.row);
  }

  /** Adds up how far all ends have moved. */
  #wayTo(board: Game): number {
    return movedEnds(this.#original, board).reduce(
      (sum, at) => sum + this.#distance(at, board.jumps[at.index][at.end]),
      0,
    );
  }

  /** A shift costs the distance from the end's first place. Moving one more end costs more than any distance. */
  #costOf({ jumps }: Game, shift: Shift): number {
    const unmoved = this.#distance(shift, jumps[shift.index][shift.end]) === 0;
    return this.#distance(shift, shift.square) + (unmoved ? 2 * sideOf(this.#original) : 0);
  }

  /** Undoes each shift that later ones have made needless. */
  *#putBack(tuned: Trial): Task<Trial> {
    let best = tuned;
    for (const moved of movedEnds(this.#original, tuned.board)) {
      const old = this.#original.jumps[moved.index];
      const { jumps } = best.board;
      const home = old[moved.end];
      const otherEnd = moved.end === 'from' ? 'to' : 'from';
      const free = jumps.every(({ from, to }) => from !== home && to !== home);
      if (!free || jumps[moved.index][otherEnd] !== old[otherEnd]) continue;
      const trial = yield* this.#measure(shifted(best.board, moved, home));
      if (trial?.onTarget) best = trial;
    }
    return best;
  }

  /** Finds a board's exact length; null if it has none, or if `check` would warn more than it did. */
  *#measure(board: Game): Task<Trial | null> {
    yield Math.min(1, this.#trials++ / this.#mostTrials);
    if (countWarnings(board) > this.#warnings) return null;
    const length = yield* lengthOf(board, this.#target);
    if (length === null || !Number.isFinite(length)) return null;
    return {
      board,
      length,
      gap: Math.log(this.#target.amount / length),
      onTarget: isNearEnough(length, this.#target),
    };
  }
}

/** Tunes a game without moving a start onto words or a picture, and only if that fails with it. */
function* tuneSparingly(game: Game, wanted: WantedLength, random: Random): Task<Result<Game, LengthFault>> {
  let best: Trial | null = null;
  for (const sparesWords of sparingFirst(game)) {
    best = yield* new Tuner(game, wanted, sparesWords, random).run();
    if (best?.onTarget) return success(best.board);
  }
  return failure(best ? { kind: 'mean', nearest: best.length, wanted } : { kind: 'no-mean' });
}

/** Brings a legal game to a wanted length by moving few ends of its jumps, with a bounded number of tries. */
export function* tuneBoard(
  game: Game,
  wanted: WantedLength,
  random: Random,
): Task<Result<Tuned, LengthFault>> {
  const tuned = yield* searchWithBumps(game, wanted, (plain, aim) => tuneSparingly(plain, aim, random));
  return tuned.ok ? success({ board: tuned.value, moved: movedEnds(game, tuned.value) }) : tuned;
}

import type { Task } from '../../../common/core/task.ts';
import { LEVEL_RULES, type Level } from '../levels.ts';
import type { Logic } from '../solver/logic.ts';

/** The budget of trials is this many times larger until a first clue has gone, since only that raises the level. */
const FIRST_CLUE_BUDGET_FACTOR = 8;

/** Takes clues away from a puzzle for as long as logic still solves it. */
export class Thinner {
  readonly #logic: Logic;
  readonly #numbers: readonly number[];
  /** The checkpoint at which only the two ends are given. */
  readonly #noClues: number;

  /** Takes the logic of a puzzle with only its ends given, and each square's true number. */
  constructor(logic: Logic, numbers: readonly number[]) {
    this.#logic = logic;
    this.#numbers = numbers;
    logic.state.settle();
    this.#noClues = logic.state.checkpoint();
  }

  /**
   * Drops, in order, each clue that the rest can do without, at a level that has no trials. More clues never hinder
   * such a level, so all the clues in one half are tested on top of one deduction from the other half.
   */
  *thin(clues: readonly number[], level: Level): Task<number[]> {
    const kept: number[] = [];
    this.#logic.state.undoTo(this.#noClues);
    this.#logic.deduce(level);
    for (const index of this.#keepNeeded(clues, 0, clues.length, level, kept)) yield index / clues.length;
    return kept;
  }

  /** Drops the clues that a level's first pass of trials can do without, in about `budget` trials, a quarter at most on one. */
  *thinByTrial(clues: readonly number[], level: Level, budget: number): Task<number[]> {
    const logic = this.#logic;
    let kept = [...clues];
    for (const [index, clue] of clues.entries()) {
      const rest = kept.filter((other) => other !== clue);
      logic.state.undoTo(this.#noClues);
      this.#enterClues(rest, 0, rest.length, level);
      const limit = kept.length < clues.length ? budget : budget * FIRST_CLUE_BUDGET_FACTOR;
      const giveUpAt = logic.trials + budget / 4;
      for (const _ of logic.tryLinks(LEVEL_RULES[level].trialSpans[0])) {
        if (logic.trials > limit) return kept;
        if (logic.trials > giveUpAt) break;
        yield Math.max(index / clues.length, logic.trials / limit);
      }
      if (logic.state.solved) kept = rest;
      yield;
    }
    return kept;
  }

  /**
   * Adds to `kept` the needed clues from `start` up to `end`. The state must hold every other clue that has not been
   * dropped. Yields the index reached.
   */
  *#keepNeeded(
    clues: readonly number[],
    start: number,
    end: number,
    level: Level,
    kept: number[],
  ): Generator<number> {
    const { state } = this.#logic;
    if (state.solved || start === end) return;
    if (end - start === 1) {
      kept.push(clues[start]);
      return;
    }
    yield start;
    const middle = (start + end) >> 1;
    const keptBefore = kept.length;
    const checkpoint = state.checkpoint();
    this.#enterClues(clues, middle, end, level);
    yield* this.#keepNeeded(clues, start, middle, level, kept);
    state.undoTo(checkpoint);
    this.#enterClues(kept, keptBefore, kept.length, level);
    yield* this.#keepNeeded(clues, middle, end, level, kept);
  }

  /** Enters the clues from `start` up to `end`, and deduces what follows without trials. */
  #enterClues(clues: readonly number[], start: number, end: number, level: Level): void {
    const logic = this.#logic;
    const numbers = this.#numbers;
    for (let at = start; at < end; at++) logic.state.place(clues[at], numbers[clues[at]]);
    logic.deduce(level);
  }
}

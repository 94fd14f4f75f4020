import type { Task } from '../../../common/core/task.ts';
import type { Level } from '../solver/deduction.ts';
import { type Logic, SHORT_BRIDGE } from '../solver/logic.ts';
import type { Snapshot } from '../solver/state.ts';

/** The budget of trials is this many times larger until a first clue has gone, since only that makes a puzzle hard. */
const PATIENCE = 8;

/** Takes clues away from a puzzle for as long as logic still solves it. */
export class Thinner {
  private readonly logic: Logic;
  private readonly numbers: readonly number[];
  /** The state with only the two ends given, then one snapshot for each depth of halving. */
  private readonly bare: Snapshot;
  private readonly snapshots: Snapshot[] = [];

  /** Takes the logic of a puzzle with only its ends given, and each square's true number. */
  constructor(logic: Logic, numbers: readonly number[]) {
    this.logic = logic;
    this.numbers = numbers;
    logic.deduce('easy');
    this.bare = logic.state.save();
  }

  /**
   * Drops, in order, each clue that the rest can do without. More clues never hinder these levels, so there is no need
   * to solve afresh for each: all the clues in one half are tested on top of one deduction from the other half.
   */
  *thin(clues: readonly number[], level: 'easy' | 'medium'): Task<number[]> {
    const kept: number[] = [];
    this.logic.state.restore(this.bare);
    this.logic.deduce(level);
    let reached = 0;
    for (const clue of this.keepNeeded(clues, level, kept, 0)) {
      reached = clues.indexOf(clue, reached);
      yield reached / clues.length;
    }
    return kept;
  }

  /** Drops the clues that trials can do without, spending about `budget` trials, a quarter at most on one. Yields the share done. */
  *thinByTrial(clues: readonly number[], budget: number): Task<number[]> {
    const { logic } = this;
    let kept = [...clues];
    for (const [index, clue] of clues.entries()) {
      const rest = kept.filter((other) => other !== clue);
      logic.state.restore(this.bare);
      this.give(rest, 'medium');
      const limit = kept.length < clues.length ? budget : budget * PATIENCE;
      const giveUpAt = logic.trials + budget / 4;
      for (const _ of logic.tryLinks(SHORT_BRIDGE)) {
        if (logic.trials > limit) return kept;
        if (logic.trials > giveUpAt) break;
        yield Math.max(index / clues.length, logic.trials / limit);
      }
      if (logic.state.solved) kept = rest;
      yield;
    }
    return kept;
  }

  /** Adds to `kept` those clues that are needed, given state that hold every other clue still standing. Yields the clue reached. */
  private *keepNeeded(
    clues: readonly number[],
    level: Level,
    kept: number[],
    depth: number,
  ): Generator<number> {
    const { state } = this.logic;
    if (state.solved) return;
    if (clues.length <= 1) {
      kept.push(...clues);
      return;
    }
    yield clues[0];
    const [earlier, later] = [clues.slice(0, clues.length >> 1), clues.slice(clues.length >> 1)];
    const keptBefore = kept.length;
    this.snapshots[depth] = state.save(this.snapshots[depth]);
    this.give(later, level);
    yield* this.keepNeeded(earlier, level, kept, depth + 1);
    state.restore(this.snapshots[depth]);
    this.give(kept.slice(keptBefore), level);
    yield* this.keepNeeded(later, level, kept, depth + 1);
  }

  /** Enters some clues, and deduces what follows without trials. */
  private give(clues: readonly number[], level: Level): void {
    for (const square of clues) this.logic.state.place(square, this.numbers[square]);
    this.logic.deduce(level);
  }
}

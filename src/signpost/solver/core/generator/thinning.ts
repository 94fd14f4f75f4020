import type { Task } from '../../../../common/core/task.ts';
import { NONE } from '../../../puzzle/core/grid.ts';
import { LEVEL_RULES, type Level } from '../../../puzzle/core/levels.ts';
import type { Logic } from '../logic.ts';
import { bridgeGaps, type Detours, detoursOf } from './detours.ts';
import { giveClue, makeForcedLinks, undoTo, type Walkthrough, walkthroughOf } from './walkthrough.ts';

/** Divided by the area, the links tried for a tricky and for a hard puzzle before the remaining clues are left alone. */
const SHORT_TRIAL_BUDGET = 24_000_000;
const LONG_TRIAL_BUDGET = 8_000_000;
/** Short trials are only of links with one rival, so that each that succeeds gives the player a link. */
const MOST_CHOICES = 2;
/** The budget of trials is this many times larger until a first clue has gone, since only that raises the level. */
const FIRST_CLUE_BUDGET_FACTOR = 8;

/** Adds some clues, and tells whether the numbers of the `tested` ones follow. All are ports of the walkthrough. */
function follows(detours: Detours, tested: readonly number[], clues: readonly number[]): boolean {
  const { walk } = detours;
  for (const clue of clues) giveClue(walk, clue);
  // With the tested clues the puzzle is known to be solved, so there is no need to go on once they have followed.
  for (const goal of tested) {
    if (walk.numbered[goal] === 0) bridgeGaps(detours, goal);
    if (walk.numbered[goal] === 0) return false;
  }
  return true;
}

/**
 * Adds to `kept` those of some clues that are needed, and yields how many are done as it goes. The walkthrough must hold
 * every other clue that has not been dropped, and must not be solved.
 */
function* keepNeeded(
  detours: Detours,
  clues: readonly number[],
  done: number,
  kept: number[],
): Generator<number> {
  if (clues.length <= 1) {
    kept.push(...clues);
    return;
  }
  yield done;
  const early = clues.slice(0, clues.length >> 1);
  const late = clues.slice(early.length);
  const keptBefore = kept.length;
  const checkpoint = detours.walk.trailLength;
  if (!follows(detours, early, late)) yield* keepNeeded(detours, early, done, kept);
  undoTo(detours.walk, checkpoint);
  if (!follows(detours, late, kept.slice(keptBefore)))
    yield* keepNeeded(detours, late, done + early.length, kept);
}

/** Takes clues away from a puzzle for as long as logic still solves it. */
export class Thinner {
  readonly #logic: Logic;
  readonly #numbers: readonly number[];
  /** The checkpoint at which only the two ends are given. */
  readonly #noClues: number;
  /** The levels that have no trials are thinned on this, which is left with only the two ends given. */
  readonly #walk: Walkthrough;

  /** Takes the logic of a puzzle with only its ends given, and each square's true number. */
  constructor(logic: Logic, numbers: readonly number[]) {
    this.#logic = logic;
    this.#numbers = numbers;
    logic.state.makeForcedLinks();
    this.#noClues = logic.state.checkpoint();
    this.#walk = walkthroughOf(logic.state.network, numbers);
    makeForcedLinks(this.#walk, NONE);
  }

  /**
   * Drops, in order, each clue that the rest can do without, at a level that has no trials. More clues never hinder
   * such a level, so all the clues in one half are tested on top of one deduction from the other half.
   */
  *thin(clues: readonly number[], level: Level): Task<number[]> {
    const kept: number[] = [];
    const checkpoint = this.#walk.trailLength;
    const detours = detoursOf(this.#walk, LEVEL_RULES[level].bridgeSpan);
    const ports = clues.map((clue) => 2 * (this.#numbers[clue] - 1));
    if (!follows(detours, ports, [])) {
      for (const done of keepNeeded(detours, ports, 0, kept)) yield done / clues.length;
    }
    undoTo(this.#walk, checkpoint);
    const needed = new Set(kept);
    return clues.filter((_, index) => needed.has(ports[index]));
  }

  /**
   * Drops, in order, each clue that the rest can do without at a level that has trials, until the budget is spent.
   * Short trials always run to their end. Long ones get a quarter of the budget at most for one clue.
   */
  *thinByTrial(clues: readonly number[], level: Level): Task<number[]> {
    const logic = this.#logic;
    const { shortTrialRounds, trialSpans } = LEVEL_RULES[level];
    const short = shortTrialRounds > 0;
    const budget = (short ? SHORT_TRIAL_BUDGET : LONG_TRIAL_BUDGET) / this.#numbers.length;
    let kept = [...clues];
    for (const [index, clue] of clues.entries()) {
      const limit = kept.length < clues.length ? budget : budget * FIRST_CLUE_BUDGET_FACTOR;
      if (short && logic.trials > limit) break;
      const rest = kept.filter((other) => other !== clue);
      logic.state.undoTo(this.#noClues);
      for (const other of rest) logic.state.place(other, this.#numbers[other]);
      logic.deduce(level);
      const giveUpAt = logic.trials + budget / 4;
      for (const _ of short ? logic.tryLinksBriefly(MOST_CHOICES) : logic.tryLinks(trialSpans[0])) {
        if (!short && logic.trials > limit) return kept;
        if (!short && logic.trials > giveUpAt) break;
        yield Math.min(1, Math.max(index / clues.length, logic.trials / limit));
      }
      if (logic.state.solved) kept = rest;
      yield;
    }
    return kept;
  }
}

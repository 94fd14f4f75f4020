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

/** Fewer clues than this are sifted without a pause. */
const CLUES_BETWEEN_PAUSES = 32;

/** Clues as ports of the walkthrough, in the order of their removal, with a flag for each that has to stay. */
interface Sieve {
  readonly detours: Detours;
  readonly ports: readonly number[];
  readonly needed: Uint8Array;
}

/** Tells whether the numbers of the clues from `low` up to `high` follow. With them, the puzzle is known to be solved. */
function follow({ detours, ports }: Sieve, low: number, high: number): boolean {
  const { numbered } = detours.walk;
  for (let at = low; at < high; at++) {
    if (numbered[ports[at]] === 0) bridgeGaps(detours, ports[at]);
    if (numbered[ports[at]] === 0) return false;
  }
  return true;
}

/** Gives the clues from `low` up to `high` that have not been dropped. */
function give({ detours, ports, needed }: Sieve, low: number, high: number): void {
  for (let at = low; at < high; at++) if (needed[at] === 1) giveClue(detours.walk, ports[at]);
}

/** Drops the needless clues from `low` up to `high`. The walkthrough must hold all the other clues that are left. */
function sift(sieve: Sieve, low: number, high: number): void {
  if (follow(sieve, low, high)) for (let at = low; at < high; at++) sieve.needed[at] = 0;
  else if (high - low > 1) {
    const middle = (low + high) >> 1;
    const checkpoint = sieve.detours.walk.trailLength;
    give(sieve, middle, high);
    sift(sieve, low, middle);
    undoTo(sieve.detours.walk, checkpoint);
    give(sieve, low, middle);
    sift(sieve, middle, high);
  }
}

/** Does the same with pauses, which are too slow for the many small ranges. */
function* siftWithPauses(sieve: Sieve, low: number, high: number): Task<void> {
  if (high - low < CLUES_BETWEEN_PAUSES || follow(sieve, low, high)) return sift(sieve, low, high);
  yield low / sieve.ports.length;
  const middle = (low + high) >> 1;
  const checkpoint = sieve.detours.walk.trailLength;
  give(sieve, middle, high);
  yield* siftWithPauses(sieve, low, middle);
  undoTo(sieve.detours.walk, checkpoint);
  give(sieve, low, middle);
  yield* siftWithPauses(sieve, middle, high);
}

/** Takes clues away from a puzzle for as long as logic still solves it. */
export class Thinner {
  readonly #logic: Logic;
  readonly #numbers: readonly number[];
  /** The checkpoint at which only the puzzle's own givens are placed. */
  readonly #noClues: number;
  /** The levels that have no trials are thinned on this, which is left with only the puzzle's own givens. */
  readonly #walk: Walkthrough;

  /** Takes the logic of a puzzle with the givens that must stay, and each square's true number. */
  constructor(logic: Logic, numbers: readonly number[]) {
    this.#logic = logic;
    this.#numbers = numbers;
    logic.state.makeForcedLinks();
    this.#noClues = logic.state.checkpoint();
    this.#walk = walkthroughOf(logic.state.network, numbers);
    for (const given of logic.state.network.givens) if (given > 0) giveClue(this.#walk, 2 * (given - 1));
    makeForcedLinks(this.#walk, NONE);
  }

  /**
   * Drops, in order, each clue that the rest can do without, at a level that has no trials. More clues never hinder
   * such a level, so all the clues in one half are tested on top of one deduction from the other half.
   */
  *thin(clues: readonly number[], level: Level): Task<number[]> {
    const checkpoint = this.#walk.trailLength;
    const detours = detoursOf(this.#walk, LEVEL_RULES[level].bridgeSpan);
    const ports = clues.map((clue) => 2 * (this.#numbers[clue] - 1));
    const needed = new Uint8Array(clues.length).fill(1);
    yield* siftWithPauses({ detours, ports, needed }, 0, clues.length);
    undoTo(this.#walk, checkpoint);
    return clues.filter((_, index) => needed[index] === 1);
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

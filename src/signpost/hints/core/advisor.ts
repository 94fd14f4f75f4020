import type { Task } from '../../../common/core/task.ts';
import { trialsAllowed } from '../../puzzle/core/levels.ts';
import { type Link, linksOf, type Position } from '../../puzzle/core/position.ts';
import { numbersOf, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import { Logic } from '../../solver/core/logic.ts';
import { type Network, networkOf } from '../../solver/core/network.ts';
import { findSolution, type Verdict } from '../../solver/core/search.ts';
import { solve } from '../../solver/core/solve.ts';
import { SolverState } from '../../solver/core/state.ts';
import type { Plan } from './plan.ts';

/** The result of checking a position: its wrong links and pencil marks, and a solution that keeps all the others. */
export interface Review {
  readonly wrong: readonly Link[];
  readonly wrongMarks: readonly Link[];
  readonly solution: Solution;
}

/** Answers a player's questions about one puzzle. Each answer is null if the puzzle has no solution. */
export class Advisor {
  readonly puzzle: Puzzle;
  /** The trials that hints last set out on, and from where. The next hints keep to them. */
  lastPlan: { readonly position: Position; readonly plan: Plan } | null = null;
  #builtNetwork: Network | undefined;
  #verdict: Verdict | undefined;
  #tricky: boolean | undefined;

  /** Prepares to advise, but solves nothing yet. */
  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
  }

  /** Counts the solutions, once. */
  *verdict(): Task<Verdict> {
    this.#verdict ??= yield* solve(this.puzzle);
    return this.#verdict;
  }

  /** Counts the trials that the puzzle is promised to be solved in: those of its level if it is tricky, and else none. */
  *trialsAllowed(): Task<number> {
    if (this.#tricky === undefined) {
      const logic = new Logic(this.network);
      yield* logic.solve('tricky');
      this.#tricky = logic.state.solved;
    }
    return this.#tricky ? trialsAllowed(this.network.squares) : 0;
  }

  /** Finds the mistakes. With several solutions, a link or mark is right if one of them fits it and the right ones so far. */
  *review(position: Position): Task<Review | null> {
    const verdict = yield* this.verdict();
    if (verdict.kind === 'none') return null;
    let { solution } = verdict;
    let numbers = numbersOf(solution);
    /** Tells whether the solution so far has a link. */
    const isTrue = ({ from, to }: Link): boolean => numbers[to] === numbers[from] + 1;
    const [right, wrong, rightMarks, wrongMarks]: Link[][] = [[], [], [], []];
    for (const link of linksOf(position)) {
      if (!isTrue(link) && verdict.kind === 'multiple') {
        solution = (yield* this.#solutionWith([...right, link], [])) ?? solution;
        numbers = numbersOf(solution);
      }
      (isTrue(link) ? right : wrong).push(link);
    }
    for (const mark of position.ruledOut) {
      if (isTrue(mark) && verdict.kind === 'multiple') {
        solution = (yield* this.#solutionWith(right, [...rightMarks, mark])) ?? solution;
        numbers = numbersOf(solution);
      }
      (isTrue(mark) ? wrongMarks : rightMarks).push(mark);
    }
    return { wrong, wrongMarks, solution };
  }

  /** The puzzle's network, built on first use. */
  get network(): Network {
    this.#builtNetwork ??= networkOf(this.puzzle);
    return this.#builtNetwork;
  }

  /** Searches for a solution that has all these links, and none of those ruled out. */
  *#solutionWith(links: readonly Link[], ruledOut: readonly Link[]): Task<Solution | null> {
    const state = new SolverState(this.network);
    if (!links.every((link) => state.assume(link))) return null;
    for (const link of ruledOut) state.forbid(link);
    return yield* findSolution(state);
  }
}

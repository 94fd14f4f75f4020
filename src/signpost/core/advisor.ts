import type { Task } from '../../common/core/task.ts';
import { NONE } from './grid.ts';
import { HARDEST_LEVEL } from './levels.ts';
import { applyMove, type Move } from './moves.ts';
import { type Link, linksOf, type Position } from './position.ts';
import { numbersOf, type Puzzle, type Solution } from './puzzle.ts';
import type { Deduction } from './solver/deduction.ts';
import { Logic } from './solver/logic.ts';
import { type Network, networkOf } from './solver/network.ts';
import { searchFrom, solve, type Verdict } from './solver/search.ts';
import { SolverState } from './solver/state.ts';

/** The result of checking a position: its wrong links, and a solution that keeps all the others. */
export interface Review {
  readonly wrong: readonly Link[];
  readonly solution: Solution;
}

/** What to do next: a link, why it matters, and the move to make. `searched` is for when no deduction applies. */
export type Hint = { readonly link: Link; readonly move: Move } & (
  | { readonly kind: 'wrong' | 'searched' }
  | { readonly kind: 'deduced'; readonly reason: Deduction; readonly ruledOut: readonly Deduction[] }
);

/** Gives a move that removes a link. If its numbers would link again by themselves, it unlinks the end that is not a given. */
function removalOf(puzzle: Puzzle, position: Position, { from, to }: Link): Move {
  const cut = { kind: 'cut', square: from } as const;
  const after = applyMove(puzzle, position, cut);
  if (after.ok && after.value.next[from] !== to) return cut;
  return { kind: 'break', square: puzzle.givens[to] === 0 ? to : from };
}

/** Answers a player's questions about one puzzle. Each answer is null if the puzzle has no solution. */
export class Advisor {
  readonly #puzzle: Puzzle;
  #builtNetwork: Network | undefined;
  #verdict: Verdict | undefined;

  /** Prepares to advise, but solves nothing yet. */
  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  /** Counts the solutions, once. */
  *verdict(): Task<Verdict> {
    this.#verdict ??= yield* solve(this.#puzzle);
    return this.#verdict;
  }

  /** Finds the wrong links. With several solutions, a link is right if one of them has it and the right links so far. */
  *review(position: Position): Task<Review | null> {
    const verdict = yield* this.verdict();
    if (verdict.kind === 'none') return null;
    let { solution } = verdict;
    let numbers = numbersOf(solution);
    const [right, wrong]: Link[][] = [[], []];
    for (const link of linksOf(position)) {
      if (numbers[link.to] !== numbers[link.from] + 1 && verdict.kind === 'multiple') {
        solution = (yield* this.#solutionWith([...right, link])) ?? solution;
        numbers = numbersOf(solution);
      }
      (numbers[link.to] === numbers[link.from] + 1 ? right : wrong).push(link);
    }
    return { wrong, solution };
  }

  /** Finds the next step in an unsolved position: a wrong link if there is one, else the simplest deduction. */
  *hint(position: Position): Task<Hint | null> {
    const review = yield* this.review(position);
    if (!review) return null;
    const [wrong] = review.wrong;
    if (wrong) return { kind: 'wrong', link: wrong, move: removalOf(this.#puzzle, position, wrong) };
    const deduced = yield* this.#deduce(position);
    if (deduced) return deduced;
    const index = review.solution.findIndex((square) => position.next[square] === NONE);
    const link = { from: review.solution[index], to: review.solution[index + 1] };
    return { kind: 'searched', link, move: { kind: 'link', ...link } };
  }

  /** The puzzle's network, built on first use. */
  get #network(): Network {
    this.#builtNetwork ??= networkOf(this.#puzzle);
    return this.#builtNetwork;
  }

  /** Deduces from the player's links until it finds a new one. */
  *#deduce(position: Position): Task<Hint | null> {
    const logic = new Logic(this.#network);
    for (const link of linksOf(position)) logic.state.assume(link);
    const log: Deduction[] = [];
    const linksBefore = logic.state.links;
    logic.state.log = log;
    for (const _ of logic.solve(HARDEST_LEVEL)) {
      if (logic.state.links > linksBefore) break;
      yield;
    }
    const index = log.findIndex(({ kind }) => kind !== 'contradiction');
    if (index < 0) return null;
    const { link } = log[index];
    // Of the links that trials ruled out, keep those that share an end with this link, and the last, which forced it.
    const ruledOut = log
      .slice(0, index)
      .filter(
        (trial, place) => trial.link.from === link.from || trial.link.to === link.to || place === index - 1,
      );
    return { kind: 'deduced', link, move: { kind: 'link', ...link }, reason: log[index], ruledOut };
  }

  /** Searches for a solution that has all these links. */
  *#solutionWith(links: readonly Link[]): Task<Solution | null> {
    const state = new SolverState(this.#network);
    if (!links.every((link) => state.assume(link))) return null;
    const verdict = yield* searchFrom(state);
    return verdict.kind === 'none' ? null : verdict.solution;
  }
}

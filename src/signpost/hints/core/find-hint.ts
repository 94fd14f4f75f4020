import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { applyMove, type Move } from '../../puzzle/core/moves.ts';
import { type Link, linksOf, type Position } from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { SolverState } from '../../solver/core/state.ts';
import type { Advisor } from './advisor.ts';
import { deduce } from './deduce.ts';
import type { Hint } from './hint.ts';
import { distanceFrom } from './nearness.ts';

/** If a cut link's numbers would join again by themselves, the move unlinks the end that is not a given. */
function removalOf(puzzle: Puzzle, position: Position, { from, to }: Link): Move {
  const cut = { kind: 'cut', square: from } as const;
  const after = applyMove(puzzle, position, cut);
  if (after.ok && after.value.next[from] !== to) return cut;
  return { kind: 'break', square: puzzle.givens[to] === 0 ? to : from };
}

/** Finds the next step in an unsolved position: a mistake if there is one, else the simplest deduction. */
export function* findHint(advisor: Advisor, position: Position, lastMove?: Move): Task<Hint | null> {
  const { puzzle } = advisor;
  const review = yield* advisor.review(position);
  if (!review) return null;
  const [wrong] = review.wrong;
  if (wrong)
    return { kind: 'wrong', link: wrong, move: removalOf(puzzle, position, wrong), look: [wrong.from] };
  const [mark] = review.wrongMarks;
  if (mark) return { kind: 'wrong-mark', link: mark, move: { kind: 'pencil', ...mark }, look: [mark.from] };
  const state = new SolverState(advisor.network);
  for (const link of linksOf(position)) state.assume(link);
  for (const link of position.ruledOut) state.forbid(link);
  const deduced = yield* deduce({ puzzle, position, state }, distanceFrom(puzzle, lastMove));
  if (deduced) return deduced;
  const index = review.solution.findIndex((square) => position.next[square] === NONE);
  const link = { from: review.solution[index], to: review.solution[index + 1] };
  return { kind: 'searched', link, move: { kind: 'link', ...link }, look: [link.from] };
}

import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Move } from '../../puzzle/core/moves.ts';
import type { Position } from '../../puzzle/core/position.ts';
import type { Advisor } from './advisor.ts';
import { deduce } from './deduce.ts';
import type { Hint } from './hint.ts';
import { showMistake } from './mistakes.ts';
import { distanceFrom } from './nearness.ts';

/** Finds the next step in an unsolved position: a mistake if there is one, else the simplest deduction. */
export function* findHint(advisor: Advisor, position: Position, lastMove?: Move): Task<Hint | null> {
  const { puzzle } = advisor;
  const review = yield* advisor.review(position);
  if (!review) return null;
  const hint =
    (yield* showMistake(advisor, position, review)) ??
    (yield* deduce(advisor, position, distanceFrom(puzzle, lastMove)));
  if (hint) return hint;
  const index = review.solution.findIndex((square) => position.next[square] === NONE);
  const link = { from: review.solution[index], to: review.solution[index + 1] };
  return { kind: 'searched', link, move: { kind: 'link', ...link }, look: [link.from] };
}

// The three tools that work on a whole sketch. Each gives a new sketch, or the reason why there is none.
import type { Random } from '../../../common/core/random.ts';
import { forSteps, type Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import type { Solution } from '../../puzzle/core/puzzle.ts';
import { completePath } from '../../solver/core/setting/complete-path.ts';
import { makeUnique } from '../../solver/core/setting/make-unique.ts';
import { setLevel } from '../../solver/core/setting/set-level.ts';
import { withPath } from './drawing.ts';
import { countSolutions, type Finding } from './finding.ts';
import { drawnLinks, puzzleOf, type Sketch, withGivens } from './sketch.ts';

/** Divided by the area, the steps spent on a path that turns no arrow, beyond four for each square. */
const KEEP_ARROWS_BUDGET = 1_000_000;

/** What came of a tool. */
export type Outcome =
  /** `turned` counts the arrows that were there before, and point another way now. */
  | { readonly kind: 'completed'; readonly sketch: Sketch; readonly turned: number }
  | {
      readonly kind: 'givens-changed';
      readonly sketch: Sketch;
      readonly added: number;
      readonly removed: number;
      /** So many of the added givens may be needless, as the search for another solution gave up. */
      readonly unproven?: number;
    }
  | { readonly kind: 'already-complete' | 'already-unique' | 'no-path' | 'unfinished' | 'unsolvable' }
  | { readonly kind: 'already-at-level' | 'level-missed'; readonly level: Level };

/** Says why a sketch has no solution to work from. */
function obstacleOf({ kind }: Finding): Outcome {
  return { kind: kind === 'unfinished' ? 'unfinished' : 'unsolvable' };
}

/** Puts other givens in, and counts the changes. */
function changeGivens(sketch: Sketch, givens: readonly number[]): Extract<Outcome, { added: number }> {
  return {
    kind: 'givens-changed',
    sketch: withGivens(sketch, givens),
    added: givens.filter((given, square) => given > sketch.givens[square]).length,
    removed: givens.filter((given, square) => given < sketch.givens[square]).length,
  };
}

/** Tells whether a finding has a solution that takes every drawn link. */
function followsDrawing(
  sketch: Sketch,
  finding: Finding,
): finding is Extract<Finding, { solution: Solution }> {
  return (
    'solution' in finding &&
    finding.solution.every((square, place) =>
      [NONE, finding.solution[place + 1]].includes(sketch.next[square]),
    )
  );
}

/** Finds a path with the drawn links and the givens. It keeps the arrows that were only typed too, if it soon finds a way. */
function* findPath(sketch: Sketch, random: Random): Task<Solution | null> {
  const links = drawnLinks(sketch);
  if (sketch.arrows.some((arrow, square) => arrow !== NONE && sketch.next[square] === NONE)) {
    const steps = sketch.next.length * 4 + KEEP_ARROWS_BUDGET / sketch.next.length;
    const kept = yield* forSteps(completePath(sketch, links, random), steps);
    if (kept) return kept;
  }
  return yield* completePath({ ...sketch, arrows: sketch.arrows.map(() => NONE) }, links, random);
}

/** Draws the rest of the path, keeping the links and the givens. A puzzle that is solvable already gets its own solution. */
export function* completeSketch(sketch: Sketch, last: Solution, random: Random): Task<Outcome> {
  const [links, finding] = [drawnLinks(sketch), yield* countSolutions(sketch, last)];
  const solved = followsDrawing(sketch, finding);
  if (solved && links.length === sketch.next.length - 1) return { kind: 'already-complete' };
  const path = solved ? finding.solution : yield* findPath(sketch, random);
  if (!path) return { kind: 'no-path' };
  const completed = withPath(sketch, path);
  const turned = sketch.arrows.filter(
    (arrow, square) => arrow !== NONE && arrow !== completed.arrows[square],
  );
  return { kind: 'completed', sketch: completed, turned: turned.length };
}

/** Adds givens until the solution that the setter means is the only one. */
export function* makeSketchUnique(sketch: Sketch, last: Solution): Task<Outcome> {
  const finding = yield* countSolutions(sketch, last);
  if (finding.kind === 'unique') return { kind: 'already-unique' };
  if (finding.kind !== 'multiple') return obstacleOf(finding);
  const { puzzle, unproven } = yield* makeUnique(puzzleOf(sketch), finding.solution);
  return { ...changeGivens(sketch, puzzle.givens), unproven };
}

/** Adds and removes givens to reach a level, keeping the locked ones. */
export function* setSketchLevel(sketch: Sketch, last: Solution, level: Level): Task<Outcome> {
  const finding = yield* countSolutions(sketch, last);
  if (!('solution' in finding)) return obstacleOf(finding);
  const puzzle = yield* setLevel(puzzleOf(sketch), finding.solution, level, sketch.locked);
  if (!puzzle) return { kind: 'level-missed', level };
  const outcome = changeGivens(sketch, puzzle.givens);
  return outcome.added + outcome.removed > 0 ? outcome : { kind: 'already-at-level', level };
}

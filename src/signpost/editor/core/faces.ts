import { numbersOf } from '../../puzzle/core/puzzle.ts';
import { drawnNumbers } from './drawing.ts';
import { type Finding, markedSquares } from './finding.ts';
import { isGoal, type Sketch } from './sketch.ts';

/** All that one square shows, to the eye and to a screen reader. */
export interface Face {
  readonly arrow: number;
  readonly goal: boolean;
  readonly given: boolean;
  readonly locked: boolean;
  /** Its given, or else the number that the solution or the drawn path has there, or else 0. */
  readonly number: number;
  /** Its number in a second solution, if that differs; else 0. */
  readonly other: number;
  readonly atFault: boolean;
}

/**
 * Derives every square's face. Unless it is `revealed`, the solution shows only where the setter has drawn it or where two
 * differ: one who copies a puzzle in may want to solve it.
 */
export function facesOf(sketch: Sketch, finding: Finding | null, revealed: boolean): Face[] {
  const drawn = drawnNumbers(sketch);
  const numbers = finding && 'solution' in finding ? numbersOf(finding.solution) : drawn;
  const others = finding?.kind === 'multiple' ? numbersOf(finding.other) : null;
  const marked = new Set(markedSquares(finding));
  return sketch.givens.map((given, square) => ({
    arrow: sketch.arrows[square],
    goal: isGoal(sketch, square),
    given: given > 0,
    locked: sketch.locked.has(square),
    number: given || (revealed || drawn[square] > 0 || marked.has(square) ? numbers[square] : 0),
    other: others && marked.has(square) ? others[square] : 0,
    atFault: !others && marked.has(square),
  }));
}

/** Tells whether two faces look the same. */
export function sameFace(first: Face, second: Face): boolean {
  return (Object.keys(first) as (keyof Face)[]).every((key) => first[key] === second[key]);
}

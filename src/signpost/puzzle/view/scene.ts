import { coordinatesOf, NONE, squareAt } from '../core/grid.ts';
import { findClashes, formatLabel, isSolved, type Label, labelsOf, numberOf } from '../core/labels.ts';
import { isTentative, type Position } from '../core/position.ts';
import type { Puzzle } from '../core/puzzle.ts';
import type { ChainColours, Palette } from './palette.ts';

/** A position with all that is derived from it for showing. */
export interface Scene {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly labels: readonly Label[];
  readonly clashes: ReadonlySet<number>;
  /** The squares up to this number wear the colours of the win. It is 0 until the puzzle is solved. */
  readonly lit: number;
}

/** Derives the labels and clashes of a position. */
export function sceneOf(puzzle: Puzzle, position: Position): Scene {
  const labels = labelsOf(position);
  const lit = isSolved(puzzle, position) ? labels.length : 0;
  return { puzzle, position, labels, clashes: findClashes(position, labels), lit };
}

/** Tells whether a square still needs a predecessor; the one that shows 1 never does. */
export function lacksPredecessor({ position, labels }: Scene, square: number): boolean {
  return position.previous[square] === NONE && numberOf(labels[square]) !== 1;
}

/** Tells whether a square still needs a successor; the star never does. */
export function lacksSuccessor({ puzzle, position }: Scene, square: number): boolean {
  return position.next[square] === NONE && puzzle.arrows[square] !== NONE;
}

/** Tells whether the win has reached a square. */
export function isLit({ labels, lit }: Scene, square: number): boolean {
  return lit > 0 && numberOf(labels[square]) <= lit;
}

/** Tells whether either of a square's links was made since the checkpoint. */
export function hasTentativeLink({ position }: Scene, square: number): boolean {
  const before = position.previous[square];
  return isTentative(position, square) || (before !== NONE && isTentative(position, before));
}

/** Tells whether a square is at either end of a link that is pencilled out. */
export function hasPencilMark({ position }: Scene, square: number): boolean {
  return position.ruledOut.some(({ from, to }) => from === square || to === square);
}

/** Lettered chains take the palette's group colours in turn. */
export function chainColoursOf({ labels }: Scene, square: number, palette: Palette): ChainColours {
  const label = labels[square];
  return label.kind === 'letter'
    ? palette.groups[(label.letter - 1) % palette.groups.length]
    : palette.numbered;
}

/** Lists the squares that a link's line can touch: it bows by less than a square. */
export function squaresUnderLink({ puzzle }: Scene, from: number, to: number): number[] {
  const [start, end] = [coordinatesOf(puzzle, from), coordinatesOf(puzzle, to)];
  const squares: number[] = [];
  const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [start.x + Math.sign(end.x - start.x) * step, start.y + Math.sign(end.y - start.y) * step];
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) squares.push(squareAt(puzzle, x + dx, y + dy));
  }
  return squares.filter((square) => square !== NONE);
}

/** Tells whether a square looks the same in two scenes. */
function looksSame(before: Scene, after: Scene, square: number): boolean {
  if (isLit(before, square) !== isLit(after, square)) return false;
  return (
    before.position === after.position ||
    (formatLabel(before.labels[square]) === formatLabel(after.labels[square]) &&
      before.clashes.has(square) === after.clashes.has(square) &&
      before.position.next[square] === after.position.next[square] &&
      before.position.previous[square] === after.position.previous[square] &&
      isTentative(before.position, square) === isTentative(after.position, square) &&
      hasTentativeLink(before, square) === hasTentativeLink(after, square) &&
      hasPencilMark(before, square) === hasPencilMark(after, square))
  );
}

/** Lists the squares that must be painted again to turn one scene of a puzzle into another with the same settings. */
export function changedSquares(before: Scene, after: Scene): number[] {
  return [...after.labels.keys()].filter((square) => !looksSame(before, after, square));
}

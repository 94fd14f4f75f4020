import { coordinatesOf, NONE, squareAt } from '../core/grid.ts';
import { findClashes, formatLabel, type Label, labelsOf, numberOf } from '../core/labels.ts';
import type { Position } from '../core/position.ts';
import type { Puzzle } from '../core/puzzle.ts';
import type { ChainColours, Palette } from './palette.ts';

/** A position with all that is derived from it for showing. */
export interface Scene {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly labels: readonly Label[];
  readonly clashes: ReadonlySet<number>;
}

/** Derives the labels and clashes of a position. */
export function sceneOf(puzzle: Puzzle, position: Position): Scene {
  const labels = labelsOf(puzzle, position);
  return { puzzle, position, labels, clashes: findClashes(position, labels) };
}

/** Tells whether a square still needs a predecessor; the one that shows 1 never does. */
export function lacksPredecessor({ position, labels }: Scene, square: number): boolean {
  return position.previous[square] === NONE && numberOf(labels[square]) !== 1;
}

/** Gives the colours of a square's chain. */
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

/** Lists the squares that must be painted again to turn one scene of a puzzle into another. */
export function changedSquares(before: Scene, after: Scene): number[] {
  const changed = new Set<number>();
  after.labels.forEach((label, square) => {
    const relabelled = formatLabel(label) !== formatLabel(before.labels[square]);
    if (relabelled || before.clashes.has(square) !== after.clashes.has(square)) changed.add(square);
    if (!relabelled && before.position.next[square] === after.position.next[square]) return;
    for (const to of [before.position.next[square], after.position.next[square]]) {
      if (to !== NONE) for (const touched of squaresUnderLink(after, square, to)) changed.add(touched);
    }
  });
  return [...changed];
}

import { coordinatesOf, NONE, squareAt } from '../core/grid.ts';
import { findClashes, isSolved, type Label, labelsOf, numberOf, sameLabel } from '../core/labels.ts';
import { isTentative, type Link, type Position } from '../core/position.ts';
import type { Puzzle } from '../core/puzzle.ts';
import type { ChainColours, Palette } from './palette.ts';
import { type Tints, tintChains } from './tints.ts';

/** A position with all that is derived from it for showing. */
export interface Scene {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly labels: readonly Label[];
  readonly clashes: ReadonlySet<number>;
  readonly tints: Tints;
  /** The squares that show what a link would give them, before it is made. */
  readonly previewed: ReadonlySet<number>;
  /** The squares up to this number wear the colours of the win. It is 0 until the puzzle is solved. */
  readonly lit: number;
}

/** Derives the labels and clashes of a position. Its chains keep their tints from the scene `before`, if that is of the same puzzle. */
export function sceneOf(puzzle: Puzzle, position: Position, before?: Scene): Scene {
  const labels = labelsOf(position);
  const lit = isSolved(puzzle, position) ? labels.length : 0;
  const tints = tintChains(puzzle, labels, before?.puzzle === puzzle ? before.tints : undefined);
  return {
    puzzle,
    position,
    labels,
    clashes: findClashes(position, labels),
    tints,
    previewed: new Set(),
    lit,
  };
}

/** Shows the position that a move would give, with the labels that it would change picked out. */
export function previewOf(scene: Scene, position: Position): Scene {
  const after = sceneOf(scene.puzzle, position, scene);
  const changed = [...after.labels.keys()].filter(
    (square) => !sameLabel(after.labels[square], scene.labels[square]),
  );
  return { ...after, previewed: new Set(changed), lit: 0 };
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

/** Lists the links that are pencilled out at either end of a square, but not those that another link has made pointless. */
export function pencilMarksAt({ position }: Scene, square: number): Link[] {
  const { ruledOut, next, previous } = position;
  return ruledOut.filter(
    ({ from, to }) => (from === square || to === square) && next[from] === NONE && previous[to] === NONE,
  );
}

/** Tells whether a square shows a pencil's cross. */
export function hasPencilMark(scene: Scene, square: number): boolean {
  return pencilMarksAt(scene, square).length > 0;
}

/** Gives the place of a square's chain among a palette's `groups`, if it is lettered. */
function tintOf({ tints }: Scene, square: number): number | undefined {
  return tints.ofLetter.get(tints.letters[square]);
}

/** All numbered chains share one colour, since they are parts of the same count. */
export function chainColoursOf(scene: Scene, square: number, palette: Palette): ChainColours {
  const tint = tintOf(scene, square);
  return tint === undefined ? palette.numbered : palette.groups[tint];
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
    before.labels === after.labels ||
    (sameLabel(before.labels[square], after.labels[square]) &&
      tintOf(before, square) === tintOf(after, square) &&
      before.previewed.has(square) === after.previewed.has(square) &&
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

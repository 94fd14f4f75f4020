import { coordinatesOf, type Grid, NONE } from './grid.ts';
import { type Move, numberFault, shapeFault } from './moves.ts';
import { isRuledOut, type Link, linksOf, type Position, UNNUMBERED } from './position.ts';
import { type Puzzle, pointsAt } from './puzzle.ts';

/** The first square of a link that the player is making. The player looks for its successor, or `backward` for its predecessor. */
export interface Choice {
  readonly square: number;
  readonly backward: boolean;
  /** The squares that the arrows allow as the other end. */
  readonly inLine: readonly number[];
  /** Those of them that `isPossible` allows, in the order in which Tab visits them. */
  readonly possible: readonly number[];
}

/** The link runs from the chosen square to `other`, or the other way if the choice is backward. */
export function linkWith({ square, backward }: Pick<Choice, 'square' | 'backward'>, other: number): Link {
  return backward ? { from: other, to: square } : { from: square, to: other };
}

/** Says what a drag from the chosen square does. As in Tatham's game, a right-drag off the board unlinks a whole lettered chain. */
export function moveOfDrop(choice: Choice, square: number): Move {
  if (square !== NONE) return { kind: 'link', ...linkWith(choice, square) };
  return { kind: choice.backward ? 'dissolve' : 'break', square: choice.square };
}

/** Lists the links of one position that a later one lacks. */
export function linksCut(before: Position, after: Position): Link[] {
  return linksOf(before).filter(({ from, to }) => after.next[from] !== to);
}

/** Tells whether a link would count on, along the chain at its unnumbered end, to a number that is shown already or outside 1..N. */
function wouldClash({ next, previous, numbers }: Position, { from, to }: Link): boolean {
  const forward = numbers[from] !== UNNUMBERED;
  if (forward === (numbers[to] !== UNNUMBERED)) return false;
  const [start, links, step] = forward ? [to, next, 1] : [from, previous, -1];
  const first = numbers[forward ? from : to] + step;
  let last = first;
  for (let square = links[start]; square !== NONE; square = links[square]) last += step;
  const [low, high] = forward ? [first, last] : [last, first];
  return low < 1 || high > numbers.length || numbers.some((shown) => shown >= low && shown <= high);
}

/**
 * Tells whether the rules allow a link without replacing another, its numbers would not clash, and no pencil mark rules
 * it out. This is what "possible" means in the marks, the count and the hints.
 */
export function isPossible(puzzle: Puzzle, position: Position, link: Link): boolean {
  return (
    !shapeFault(puzzle, position, link) &&
    !numberFault(position.numbers, link) &&
    !isRuledOut(position, link) &&
    !wouldClash(position, link)
  );
}

/** Chooses a square, and works out where it could link. The nearest possible square comes first. */
export function choose(puzzle: Puzzle, position: Position, square: number, backward: boolean): Choice {
  const inLine = [...puzzle.arrows.keys()].filter((other) => {
    const { from, to } = linkWith({ square, backward }, other);
    return pointsAt(puzzle, from, to);
  });
  const possible = inLine
    .filter((other) => isPossible(puzzle, position, linkWith({ square, backward }, other)))
    .sort((first, second) => distance(puzzle, square, first) - distance(puzzle, square, second));
  return { square, backward, inLine, possible };
}

/** Steps from the cursor to the next or previous possible square, wrapping round. There must be one. */
export function partnerAfter({ possible }: Choice, cursor: number, reverse: boolean): number {
  const place = possible.indexOf(cursor);
  return possible[(reverse ? Math.max(place, 0) + possible.length - 1 : place + 1) % possible.length];
}

/** Counts the king's moves between two squares. */
function distance(grid: Grid, first: number, second: number): number {
  const [one, other] = [coordinatesOf(grid, first), coordinatesOf(grid, second)];
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

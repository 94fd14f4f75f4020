import { applyMove } from './moves.ts';
import type { Link, Position } from './position.ts';
import { type Puzzle, pointsAt } from './puzzle.ts';

/** The first square of a link that the player is making. The player looks for its successor, or `backward` for its predecessor. */
export interface Choice {
  readonly square: number;
  readonly backward: boolean;
  /** The squares that the arrows allow as the other end, and those of them that the rules allow too. */
  readonly inLine: readonly number[];
  readonly legal: readonly number[];
}

/** Gives the link that a second square would make. */
export function linkWith({ square, backward }: Pick<Choice, 'square' | 'backward'>, other: number): Link {
  return backward ? { from: other, to: square } : { from: square, to: other };
}

/** Chooses a square, and works out where it could link. */
export function choose(puzzle: Puzzle, position: Position, square: number, backward: boolean): Choice {
  const links = puzzle.arrows.map((_, other) => ({ other, ...linkWith({ square, backward }, other) }));
  const inLine = links.filter(({ from, to }) => pointsAt(puzzle, from, to));
  const legal = inLine.filter(({ from, to }) => applyMove(puzzle, position, { kind: 'link', from, to }).ok);
  return {
    square,
    backward,
    inLine: inLine.map(({ other }) => other),
    legal: legal.map(({ other }) => other),
  };
}

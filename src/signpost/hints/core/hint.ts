// A hint and its evidence. All of it can be checked against the links, numbers and pencil marks on the board.
import type { Move } from '../../puzzle/core/moves.ts';
import type { Link } from '../../puzzle/core/position.ts';

/** Why a link along an arrow cannot be made. */
export type Obstacle =
  /**
   * `taken`: the other square has that link already. `loop`: both squares are in one chain. `numbers`: the numbers
   * shown do not follow on, or it leads into 1.
   */
  | { readonly kind: 'taken' | 'loop' | 'numbers' | 'pencilled' }
  /** The rules allow the link, but it would repeat the number of `holder`. */
  | { readonly kind: 'clash'; readonly holder: Numbered };

/** A square that the arrows allow as the other end of a link, but that fails. */
export interface Rival {
  readonly square: number;
  readonly obstacle: Obstacle;
  /** The numbers that the obstacle rests on. */
  readonly numbers: readonly Numbered[];
}

/** A square and the number that it shows. */
export interface Numbered {
  readonly square: number;
  readonly number: number;
}

/** Every other square along the arrow of `square` fails (`only-target`), or every other arrow at it (`only-source`). */
export interface SingleChoice {
  readonly kind: 'only-target' | 'only-source';
  readonly square: number;
  readonly rivals: readonly Rival[];
}

/** Two numbers with none between them, and some routes of the links that could join them. */
export interface Gap {
  readonly low: Numbered;
  readonly high: Numbered;
  /** Each is a list of squares, in the order of their links. */
  readonly routes: readonly (readonly number[])[];
}

/** These are all the routes across a gap. They start with the same link, or end with it. */
export interface Bridge extends Gap {
  readonly kind: 'bridge';
}

/** No route crosses a gap. These are all that set out from `low`, or if `backward` all that come to `high`, as far as they get. */
export interface NoBridge extends Gap {
  readonly kind: 'no-bridge';
  readonly backward: boolean;
}

/** A link on the way to a dead end. It is `consecutive` if its numbers follow on, and `picked` if nothing was forced and every way fails. */
export interface ForcedLink {
  readonly link: Link;
  readonly reason: SingleChoice | Bridge | { readonly kind: 'consecutive' | 'picked' };
}

/** Where reasoning stops: a square has nowhere to go, no arrow can come to it, a gap has no route, or a link fails at once. */
export type DeadEnd =
  | { readonly kind: 'no-target' | 'no-source'; readonly square: number; readonly rivals: readonly Rival[] }
  | NoBridge
  | { readonly kind: 'blocked'; readonly rival: Rival };

/** Lists the squares at which reasoning stops. */
export function squaresOfDeadEnd(deadEnd: DeadEnd): number[] {
  if (deadEnd.kind === 'no-bridge') return [deadEnd.low.square, deadEnd.high.square];
  return [deadEnd.kind === 'blocked' ? deadEnd.rival.square : deadEnd.square];
}

/** The way to a dead end. It has only the links that the dead end depends on, in order, and there may be none. */
export interface Failure {
  readonly forced: readonly ForcedLink[];
  readonly deadEnd: DeadEnd;
}

/** What a trial is for: it is the first of `trials` that leave `link` as the only way. */
export interface Goal {
  readonly link: Link;
  readonly trials: number;
  /** The choice that the trials settle, unless they are spread over the board. `gap` is set if only its routes count. */
  readonly choice: { readonly backward: boolean; readonly gap: Omit<Gap, 'routes'> | null } | null;
}

/** Supposing the hint's link leads to a dead end. */
export interface Trial extends Failure {
  readonly kind: 'trial';
  readonly goal: Goal;
}

/** A link is `wrong`, or a `wrong-mark` rules out a true link. With the player's right links, that leads to a dead end. */
export interface Mistake extends Failure {
  readonly kind: 'wrong' | 'wrong-mark';
}

/** What to do next, and why. A link is `searched` for if no reasoning gives one. */
export type Hint = (SingleChoice | Bridge | Trial | Mistake | { readonly kind: 'searched' }) & {
  /** The link that it is about. */
  readonly link: Link;
  /** Makes the link; but removes a wrong link or mark, and pencils out the link that a trial supposed. */
  readonly move: Move;
  /** Where to look first: one square, or a bridge's two numbers. Never both ends of the link. */
  readonly look: readonly number[];
};

/** Why a puzzle has no solution. */
export interface Blame {
  /** The squares at fault. There are none if the contradiction is too deep to have one place. */
  readonly squares: readonly number[];
  /** The way from the givens to those squares; null if the puzzle has a layout fault, or if the way takes trials. */
  readonly failure: Failure | null;
}

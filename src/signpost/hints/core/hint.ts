// A hint and its evidence. All of it can be checked against the links, numbers and pencil marks on the board.
import type { Move } from '../../puzzle/core/moves.ts';
import type { Link } from '../../puzzle/core/position.ts';

/** Why a link along an arrow cannot be made. */
export type Obstacle =
  /** The other square already has the link `by`. */
  | { readonly kind: 'taken'; readonly by: Link }
  /** `loop`: both squares are in one chain. `numbers`: the numbers shown do not follow on, or it leads into 1. */
  | { readonly kind: 'loop' | 'numbers' | 'pencilled' }
  /** The rules allow the link, but it would give `square` the `number` that `holder` shows. */
  | { readonly kind: 'clash'; readonly square: number; readonly number: number; readonly holder: number };

/** A square that the arrows allow as the other end of a link, but that fails. */
export interface Rival {
  readonly square: number;
  readonly link: Link;
  readonly obstacle: Obstacle;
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

/** All the routes between two numbers start with the same link, or end with it. */
export interface Bridge {
  readonly kind: 'bridge';
  readonly low: Numbered;
  readonly high: Numbered;
  /** Every route, as its squares from `low` to `high`. Only in a trial may it be empty, for too many to list. */
  readonly routes: readonly (readonly number[])[];
}

/** A link that a trial forces, given the links before it. It is `consecutive` if its numbers then follow on. */
export interface ForcedLink {
  readonly link: Link;
  readonly reason: SingleChoice | Bridge | { readonly kind: 'consecutive' };
  /** Counted from 1. A round makes the links that are forced at its start. */
  readonly round: number;
}

/** Where a trial stops: `square` has nowhere to go, or no arrow can come to it, or no route joins it to `high`. */
export type Contradiction =
  | { readonly kind: 'no-target' | 'no-source'; readonly square: number; readonly rivals: readonly Rival[] }
  | { readonly kind: 'no-bridge'; readonly square: number; readonly low: Numbered; readonly high: Numbered };

/** Supposing the hint's link forces these others, in order, and then meets a dead end. */
export interface Trial {
  readonly kind: 'trial';
  /** Only the links that the dead end depends on. There may be none. */
  readonly forced: readonly ForcedLink[];
  readonly deadEnd: Contradiction;
  /** The rounds begun before the dead end showed. */
  readonly rounds: number;
}

/** What no deduction shows: a link is `wrong`, a `wrong-mark` rules out a true link, or a link was `searched` for. */
interface Disclosure {
  readonly kind: 'wrong' | 'wrong-mark' | 'searched';
}

/** What to do next, and why. */
export type Hint = (SingleChoice | Bridge | Trial | Disclosure) & {
  /** The link that it is about. */
  readonly link: Link;
  /** Makes the link; but removes a wrong link or mark, and pencils out the link that a trial supposed. */
  readonly move: Move;
  /** Where to look first: one square, or a bridge's two numbers. */
  readonly look: readonly number[];
};

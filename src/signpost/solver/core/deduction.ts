import type { Link } from '../../puzzle/core/position.ts';

/** Two placed numbers with none placed between them. */
export interface Gap {
  readonly low: number;
  readonly high: number;
}

/** Where a line of reasoning stops: a square has nowhere to go or to come from, or no path leads on from it. */
export interface DeadEnd {
  readonly kind: 'no-target' | 'no-source' | 'no-bridge';
  readonly square: number;
}

/** How a trial of a link failed. */
export interface Refutation {
  readonly deadEnd: DeadEnd;
  /** How soon a short trial met its dead end; null for a trial of any length, which counts no rounds. */
  readonly rounds: number | null;
}

/** One step that a person can follow. Each makes its link, except `contradiction`, which rules it out. */
export type Deduction =
  | { readonly kind: 'consecutive' | 'only-target' | 'only-source'; readonly link: Link }
  | { readonly kind: 'bridge'; readonly link: Link; readonly gap: Gap }
  | ({ readonly kind: 'contradiction'; readonly link: Link } & Refutation);

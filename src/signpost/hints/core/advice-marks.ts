import type { Review } from './advisor.ts';
import type { Blame, Hint, NoBridge } from './hint.ts';

/** A hint, and how much of it is shown: where to look, or its reason. Its last step is the move. */
export interface ShownHint {
  readonly hint: Hint;
  readonly step: 'look' | 'why';
}

/** The links and the pencil marks that a check found wrong. */
export type Check = Omit<Review, 'solution'>;

/** What advice draws over the position. */
export interface AdviceMarks {
  readonly hint: ShownHint | null;
  readonly check: Check | null;
  readonly blame: Blame | null;
  /** The place among `listPages` of the page that is shown. */
  readonly page: number;
}

export const NO_ADVICE_MARKS: AdviceMarks = { hint: null, check: null, blame: null, page: 0 };

/** A reason's first page sums it up. Each of the others shows one of its forced links or routes, or its dead end. */
export type Page =
  | { readonly kind: 'summary' | 'dead-end' }
  | { readonly kind: 'link' | 'route'; readonly index: number; readonly count: number };

/** The most links of failing routes that can be told apart in one picture. */
const MOST_ROUTE_LINKS = 8;

/** Counts the links of some routes, each once. */
export function countRouteLinks({ routes }: NoBridge): number {
  return new Set(routes.flatMap((route) => route.slice(1).map((to, index) => `${route[index]} ${to}`))).size;
}

/** Tells whether the routes that fail to cross a gap are too many for one picture. */
export function isTangled(gap: NoBridge): boolean {
  return gap.routes.length > 1 && countRouteLinks(gap) > MOST_ROUTE_LINKS;
}

/** Gives a page to each of some links or routes. */
function pagesFor(kind: 'link' | 'route', items: readonly unknown[]): Page[] {
  return items.map((_, index) => ({ kind, index, count: items.length }));
}

/** Lists the pages of the advice that is shown. */
export function listPages({ hint, blame }: AdviceMarks): Page[] {
  const reason = hint?.step === 'why' ? hint.hint : blame?.failure;
  const pages: Page[] = [{ kind: 'summary' }];
  if (reason && 'routes' in reason && reason.routes.length > 1)
    pages.push(...pagesFor('route', reason.routes));
  if (!reason || !('forced' in reason)) return pages;
  const { forced, deadEnd } = reason;
  if (forced.length > 0) pages.push(...pagesFor('link', forced), { kind: 'dead-end' });
  if (deadEnd.kind === 'no-bridge' && isTangled(deadEnd)) pages.push(...pagesFor('route', deadEnd.routes));
  return pages;
}

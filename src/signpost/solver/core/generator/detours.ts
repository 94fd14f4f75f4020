// Bridges for a walkthrough. A link at the edge of a gap is forced unless a detour, a path across the gap that starts with
// one of the link's rivals, is open. Detours are kept, since checking one is far cheaper than finding one.
import { NONE } from '../../../puzzle/core/grid.ts';
import { link, makeForcedLinks, stepOf, type Walkthrough } from './walkthrough.ts';

/** The detours of a walkthrough, and the working memory of the search for one. */
export interface Detours {
  readonly walk: Walkthrough;
  /** The most missing numbers in a gap. */
  readonly span: number;
  /** `span + 1` ports for each numbered port: those by which its last detour entered each square, and the far side. */
  readonly paths: Int16Array;
  /** By a port and a count of squares still to cross: `stamp` if searched, and then the port to enter next or `NONE`. */
  readonly searched: Int32Array;
  readonly onward: Int16Array;
  /** Goes up with each search, so that `searched` needs no clearing. */
  stamp: number;
}

/** Makes room for the detours across gaps of up to `span` missing numbers. */
export function detoursOf(walk: Walkthrough, span: number): Detours {
  const size = walk.linked.length * (span + 1);
  const [paths, onward] = [new Int16Array(size).fill(NONE), new Int16Array(size)];
  return { walk, span, paths, searched: new Int32Array(size), onward, stamp: 0 };
}

/** Tells whether a port's last detour still crosses `missing` squares to the port `facing`. */
function isOpen({ walk, paths, span }: Detours, origin: number, facing: number, missing: number): boolean {
  const { linked, numbered, farPort } = walk;
  const record = origin * (span + 1);
  if (paths[record + missing] !== facing) return false;
  const step = stepOf(origin);
  for (let at = 0, from = origin; at <= missing; at++) {
    const to = paths[record + at];
    if (at < missing && numbered[to] === 1) return false;
    if (to !== from + step && (linked[from] === 1 || linked[to] === 1 || farPort[from] === to)) return false;
    from = to ^ 1;
  }
  return true;
}

/** Marks the ports that can lead into the port `to` with `left` squares to cross, and those up to `depth` before. */
function markWaysIn(detours: Detours, to: number, left: number, depth: number): void {
  const { searched, onward, stamp, span } = detours;
  const { start, rivals, linked, numbered, farPort } = detours.walk;
  const end = linked[to] === 1 ? start[to] : start[to + 1];
  // The entry before the first stands for the partner in the solution.
  for (let first = start[to], entry = first - 1; entry < end; entry++) {
    const from = entry < first ? to + stepOf(to) : rivals[entry];
    if (numbered[from] === 1 || (entry >= first && (linked[from] === 1 || farPort[to] === from))) continue;
    searched[from * span + left] = stamp;
    onward[from * span + left] = to;
    if (left < depth) markWaysIn(detours, from ^ 1, left + 1, depth);
  }
}

/** Finds a port's rival through which a path arrives after `left` squares, or `NONE`. The path may repeat squares. */
function rivalThatArrives(detours: Detours, from: number, left: number, depth: number): number {
  const { start, rivals, linked, numbered, farPort } = detours.walk;
  if (linked[from] === 1) return NONE;
  for (let entry = start[from], end = start[from + 1]; entry < end; entry++) {
    const to = rivals[entry];
    if (linked[to] === 1 || numbered[to] === 1 || farPort[from] === to) continue;
    if (arrives(detours, to ^ 1, left - 1, depth)) return to;
  }
  return NONE;
}

/** Tells whether a path from a port arrives after `left` squares. All that do within `depth` squares are marked. */
function arrives(detours: Detours, from: number, left: number, depth: number): boolean {
  const { searched, onward, stamp } = detours;
  const key = from * detours.span + left;
  if (searched[key] === stamp) return onward[key] !== NONE;
  if (left <= depth) return false;
  const partner = from + stepOf(from);
  const direct = detours.walk.numbered[partner] === 0 && arrives(detours, partner ^ 1, left - 1, depth);
  searched[key] = stamp;
  onward[key] = direct ? partner : rivalThatArrives(detours, from, left, depth);
  return onward[key] !== NONE;
}

/** Looks for a detour from both sides of a gap at once, and keeps it. Tells whether there is one. */
function findDetour(detours: Detours, origin: number, facing: number, missing: number): boolean {
  const { paths, onward, span } = detours;
  const depth = missing > 2 ? 1 : 0;
  detours.stamp++;
  markWaysIn(detours, facing, 0, depth);
  let to = rivalThatArrives(detours, origin, missing, depth);
  if (to === NONE) return false;
  for (let at = 0; at <= span; at++) {
    paths[origin * (span + 1) + at] = to;
    to = at < missing ? onward[(to ^ 1) * span + missing - 1 - at] : NONE;
  }
  return true;
}

/** Looks on both sides of a gap for a port whose link is forced, and returns `NONE` if there is none. */
function forcedPort(detours: Detours, low: number, high: number): number {
  const missing = (high - low) >> 1;
  if (missing > detours.span) return NONE;
  if (!isOpen(detours, low, high, missing) && !findDetour(detours, low, high, missing)) return low;
  return isOpen(detours, high, low, missing) || findDetour(detours, high, low, missing) ? NONE : high;
}

/** Makes the forced links and bridges gaps until nothing more follows, or the port `goal` is numbered. */
export function bridgeGaps(detours: Detours, goal: number): void {
  const { walk } = detours;
  const { linked, numbered } = walk;
  makeForcedLinks(walk, goal);
  if (detours.span === 0) return;
  // Goes round the ports out, until a whole round has forced nothing.
  for (
    let low = 1, quiet = 0;
    quiet < linked.length;
    quiet += 2, low = low + 2 < linked.length ? low + 2 : 1
  ) {
    while (linked[low] === 0 && numbered[low] === 1) {
      if (goal !== NONE && numbered[goal] === 1) return;
      let high = low + 1;
      while (numbered[high] === 0) high += 2;
      const forced = forcedPort(detours, low, high);
      if (forced === NONE) break;
      link(walk, forced);
      makeForcedLinks(walk, goal);
      quiet = 0;
    }
  }
}

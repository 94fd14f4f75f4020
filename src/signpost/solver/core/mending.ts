// Looks for two solutions near a path, by searching a few of its stretches at a time while the rest stays.
import type { Random } from '../../../common/core/random.ts';
import { forSteps, type Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Solution } from '../../puzzle/core/puzzle.ts';
import { type Network, networkFrom } from './network.ts';
import { Search, type Verdict } from './search.ts';
import { SolverState } from './state.ts';

/** Many small searches do better than a few large ones. */
const FEWEST_PERCENT_FREE = 4;
const MOST_PERCENT_FREE = 16;
const STEPS_PER_TRY = 60;
/** A stretch runs from given to given, but is cut after this many squares, or up to twice as many. */
const LONG_STRETCH = 40;

/** Picks the stretches to search: the one that holds the place `focus`, and some at random. Gives 1 for each free place. */
function freeStretches({ givens }: Network, path: Solution, focus: number, random: Random): Uint8Array {
  const free = new Uint8Array(path.length);
  const percent = random(FEWEST_PERCENT_FREE, MOST_PERCENT_FREE);
  for (let low = 0, high = 1; high < path.length; low = high++) {
    const end = low + random(LONG_STRETCH, 2 * LONG_STRETCH);
    while (givens[path[high]] === 0 && (high < end || high === focus)) high++;
    if (random(1, 100) <= percent || (low < focus && focus < high)) free.fill(1, low + 1, high);
  }
  return free;
}

/** Makes a small puzzle of the free places and their neighbours, which are given. Its squares are indices into `places`. */
function partOf({ forward }: Network, path: Solution, free: Uint8Array, places: readonly number[]): Network {
  const copies = new Map<number, number[]>();
  places.forEach((at, index) => {
    if (free[at] || free[at - 1]) copies.set(path[at], [...(copies.get(path[at]) ?? []), index]);
  });
  const givens = places.map((at, index) => (free[at] ? 0 : index + 1));
  return networkFrom(givens, (index) => {
    const at = places[index];
    if (!free[at] && !free[at + 1]) return index + 1 < places.length ? [index + 1] : [];
    const targets = forward.neighbour.subarray(forward.start[path[at]], forward.start[path[at] + 1]);
    return [...targets].flatMap((square) => copies.get(square) ?? []);
  });
}

/** Finds up to two orders of the squares at the free places that follow the arrows, and gives the whole paths. */
function* reorder(network: Network, path: Solution, free: Uint8Array): Task<Solution[]> {
  const places = [...path.keys()].filter((at) => free[at] || free[at - 1] || free[at + 1]);
  if (places.length === 0) return [];
  const search = new Search(new SolverState(partOf(network, path, free, places)), [...places.keys()]);
  const verdict = yield* forSteps(search.run(), STEPS_PER_TRY);
  const orders = search.found ? [search.found] : [];
  if (verdict?.kind === 'multiple') orders.push(verdict.other);
  return orders.map((order) => {
    const whole = [...path];
    for (const [index, at] of places.entries()) whole[at] = path[places[order[index]]];
    return whole;
  });
}

/**
 * Takes a path that follows the arrows and fits the givens. Where it has a square twice, a missing square is worked in
 * instead; then a second solution is sought. Null means that so many tries in a row failed, which proves nothing.
 */
export function* findTwoNear(
  network: Network,
  start: Solution,
  tries: number,
  random: Random,
): Task<Verdict | null> {
  let path = start;
  for (let left = tries; left > 0; left--) {
    const visits = new Int16Array(network.squares);
    for (const square of path) visits[square]++;
    const missing = [...visits.keys()].filter((square) => visits[square] === 0);
    const twice = [...path.keys()].filter((at) => visits[path[at]] > 1);
    const focus = twice.length > 0 ? twice[random(0, twice.length - 1)] : NONE;
    const wanted = [...path];
    if (focus !== NONE) wanted[focus] = missing[random(0, missing.length - 1)];
    const [solution, other] = yield* reorder(network, wanted, freeStretches(network, path, focus, random));
    if (other && missing.length <= 1) return { kind: 'multiple', solution, other };
    if (solution && missing.length > 0) [path, left] = [solution, tries];
  }
  return null;
}

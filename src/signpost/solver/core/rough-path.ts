// Guesses a path by belief propagation. A cell is one square holding one number, and an arc joins cells that can
// follow each other. Each sweep weighs all walks through the cells, makes squares that are much in demand dearer, and
// favours the cells that were likely before, until one walk is left.
import type { Random } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { SolverState } from './state.ts';

const SWEEPS = 70;
/** A cell is dropped when its chance falls to this. */
const LEAST_CHANCE = 1e-5;
/** How far a claim moves towards its new value in one sweep. */
const CLAIM_STEP = 0.9;
/** Keeps a divisor from being 0. */
const TINY = 1e-6;
/** No cell counts as quite certain, or its claim would drive out every other, and with them every walk. */
const SURE = 1.01;

/** The cells of one number, and the arcs into them. Those still in use are the first of `cells`, `from` and `to`. */
interface Layer {
  readonly cells: Int16Array;
  cellCount: number;
  readonly from: Int16Array;
  readonly to: Int16Array;
  arcCount: number;
  /** By square: the weight of the walks that arrive at its cell, and of those that leave it. */
  readonly arriving: Float64Array;
  readonly leaving: Float64Array;
  /** By square: how much its cell is favoured (0 once dropped), its own weight, and its claim on the square. */
  readonly favour: Float64Array;
  readonly weight: Float64Array;
  readonly claim: Float64Array;
}

/** Builds a layer for each number, at the index one below it, and adds the first claims to each square's `demand`. */
function layersOf(state: SolverState, demand: Float64Array, random: Random): Layer[] {
  const { squares, forward } = state.network;
  const layers: Layer[] = [];
  const [from, to] = [new Int16Array(state.open.length), new Int16Array(state.open.length)];
  const claims = Float64Array.from({ length: 2 * squares + 1 }, () => random(50, 150) / 10_000);
  const cells = new Int16Array(squares).fill(state.squareOf[1]);
  for (let number = 1; number <= squares; number++) {
    const claim = new Float64Array(squares);
    let cellCount = number === 1 ? 1 : 0;
    let arcCount = 0;
    const before = layers[number - 2]?.cells ?? cells.subarray(0, 0);
    for (let at = 0; at < before.length; at++) {
      for (let edge = forward.start[before[at]]; edge < forward.start[before[at] + 1]; edge++) {
        const square = forward.neighbour[edge];
        const fits = state.number[square] === (state.squareOf[number] === NONE ? 0 : number);
        if (state.open[edge] === 0 || !fits) continue;
        from[arcCount] = before[at];
        to[arcCount++] = square;
        if (claim[square] > 0) continue;
        cells[cellCount++] = square;
        claim[square] = claims[square + number];
        demand[square] += claim[square];
      }
    }
    layers.push({
      cells: cells.slice(0, cellCount),
      cellCount,
      from: from.slice(0, arcCount),
      to: to.slice(0, arcCount),
      arcCount,
      arriving: new Float64Array(squares).fill(1),
      leaving: new Float64Array(squares).fill(1),
      favour: new Float64Array(squares).fill(1),
      weight: new Float64Array(squares).fill(1),
      claim,
    });
  }
  return layers;
}

/** Scales a layer's values so that they add up to 1. */
function normalize({ cells, cellCount }: Layer, values: Float64Array): void {
  let sum = 0;
  for (let at = 0; at < cellCount; at++) sum += values[cells[at]];
  const scale = 1 / sum;
  for (let at = 0; at < cellCount; at++) values[cells[at]] *= scale;
}

/** Weighs a layer's cells against the other claims on their squares, and then the walks from them to the goal. */
function stepBack(layer: Layer, after: Layer, demand: Float64Array): void {
  const { cells, cellCount, leaving, weight, favour, claim } = layer;
  const { from, to, arcCount, leaving: onward } = after;
  leaving.fill(0);
  for (let arc = 0; arc < arcCount; arc++) leaving[from[arc]] += onward[to[arc]];
  for (let at = 0; at < cellCount; at++) {
    const square = cells[at];
    weight[square] = favour[square] / (Math.abs(demand[square] - claim[square]) + TINY);
    leaving[square] *= weight[square];
  }
  normalize(layer, leaving);
}

/** Weighs the walks that arrive at a layer, and drops the arcs of dropped cells. */
function stepForward(layer: Layer, before: Layer): void {
  const { from, to, arcCount, arriving, favour } = layer;
  const earlier = before.arriving;
  arriving.fill(0);
  let kept = 0;
  for (let arc = 0; arc < arcCount; arc++) {
    const source = from[arc];
    const target = to[arc];
    if (earlier[source] === 0 || favour[target] === 0) continue;
    arriving[target] += earlier[source];
    from[kept] = source;
    to[kept++] = target;
  }
  layer.arcCount = kept;
}

/** Renews a layer's claims and favours from its cells' chances. */
function renew(layer: Layer, demand: Float64Array): void {
  const { cells, cellCount, arriving, leaving, weight, favour, claim } = layer;
  let sum = 0;
  for (let at = 0; at < cellCount; at++) sum += arriving[cells[at]] * leaving[cells[at]];
  let kept = 0;
  for (let at = 0; at < cellCount; at++) {
    const square = cells[at];
    const chance = (arriving[square] * leaving[square]) / sum;
    if (chance > LEAST_CHANCE) {
      const odds = (chance * favour[square]) / ((SURE - chance) * weight[square]);
      const change = CLAIM_STEP * (odds - claim[square]);
      demand[square] += change;
      claim[square] += change;
      favour[square] = Math.sqrt(Math.sqrt(chance));
      arriving[square] *= weight[square];
      cells[kept++] = square;
    } else {
      demand[square] -= claim[square];
      favour[square] = arriving[square] = leaving[square] = 0;
    }
  }
  layer.cellCount = kept;
  normalize(layer, arriving);
}

/** Picks the likeliest cell of a layer that can follow a square and still reach the goal, or gives `NONE`. */
function likeliestAfter({ from, to, arcCount, leaving }: Layer, square: number): number {
  let best = NONE;
  for (let arc = 0; arc < arcCount; arc++) {
    if (from[arc] === square && leaving[to[arc]] > (best === NONE ? 0 : leaving[best])) best = to[arc];
  }
  return best;
}

/**
 * Guesses the squares from 1 to N. They follow the arrows and fit the givens, but as a rule a few come twice.
 * Null means that every such walk has been dropped.
 */
export function* roughPath(state: SolverState, random: Random): Task<number[] | null> {
  const { squares } = state.network;
  const demand = new Float64Array(squares);
  const layers = layersOf(state, demand, random);
  for (let sweep = 0; ; sweep++) {
    yield;
    for (let at = squares - 2; at >= 0; at--) stepBack(layers[at], layers[at + 1], demand);
    if (sweep === SWEEPS) break;
    for (let at = 1; at < squares; at++) {
      stepForward(layers[at], layers[at - 1]);
      renew(layers[at], demand);
    }
  }
  const path = [state.squareOf[1]];
  for (let at = 1; at < squares; at++) path.push(likeliestAfter(layers[at], path[at - 1]));
  return path.includes(NONE) ? null : path;
}

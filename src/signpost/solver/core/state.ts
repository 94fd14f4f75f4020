import { NONE } from '../../puzzle/core/grid.ts';
import type { Link } from '../../puzzle/core/position.ts';
import type { Solution } from '../../puzzle/core/puzzle.ts';
import type { DeadEnd, Deduction } from './deduction.ts';
import { ruleOutImpossible } from './impossible-links.ts';
import type { Network } from './network.ts';

/** A list of integers that is allocated once. */
interface FixedList {
  readonly items: Int32Array;
  length: number;
}

/**
 * What a solver knows: the links still possible, the links made and the numbers placed. An edge stays open only while
 * it makes no loop and no number twice. Every change is recorded on a trail, so going back copies nothing.
 */
export class SolverState {
  readonly network: Network;
  /** 0 for an edge that is ruled out, else 1. */
  readonly open: Uint8Array;
  /** The counts of open edges out of and into each square. */
  readonly targetCount: Int16Array;
  readonly sourceCount: Int16Array;
  readonly next: Int16Array;
  readonly previous: Int16Array;
  /** These two are up to date only at the ends of a chain. */
  readonly otherEnd: Int16Array;
  readonly chainLength: Int16Array;
  /** A square's number, or 0. */
  readonly number: Int16Array;
  /** A number's square, or `NONE` if it is free. 0 and N + 1 never count as free. */
  readonly squareOf: Int16Array;
  /** How many links have been made. */
  links = 0;
  deadEnd: DeadEnd | null = null;
  /** If set, each deduction is added to it. */
  log: Deduction[] | null = null;

  // These two are for this class alone, but `#` members are too slow in GJS for its innermost loops.
  /** The changes in order: `edge` when ruled out, `edge + open.length` when linked, `~square` when numbered. */
  readonly trail: FixedList;
  /** For `makeForcedLinks`: `square` if it has at most one target, `~square` if at most one source. Each comes at most thrice. */
  readonly queue: FixedList;

  /** Enters a puzzle's givens, but deduces nothing yet. */
  constructor(network: Network) {
    const { squares, givens, source, forward, backward } = network;
    this.network = network;
    this.open = new Uint8Array(source.length).fill(1);
    this.targetCount = new Int16Array(squares);
    this.sourceCount = new Int16Array(squares);
    this.next = new Int16Array(squares).fill(NONE);
    this.previous = new Int16Array(squares).fill(NONE);
    this.otherEnd = new Int16Array(squares);
    this.chainLength = new Int16Array(squares).fill(1);
    this.number = new Int16Array(squares);
    this.squareOf = new Int16Array(squares + 2).fill(NONE, 1, squares + 1);
    this.trail = { items: new Int32Array(source.length + 2 * squares), length: 0 };
    const queue = { items: new Int32Array(6 * squares), length: 0 };
    this.queue = queue;
    for (let square = 0; square < squares; square++) {
      this.otherEnd[square] = square;
      this.targetCount[square] = forward.start[square + 1] - forward.start[square];
      this.sourceCount[square] = backward.start[square + 1] - backward.start[square];
      if (this.targetCount[square] <= 1 && givens[square] !== squares) queue.items[queue.length++] = square;
      if (this.sourceCount[square] <= 1 && givens[square] !== 1) queue.items[queue.length++] = ~square;
    }
    for (let square = 0; square < squares; square++) {
      if (givens[square] > 0) this.place(square, givens[square]);
    }
  }

  /** Tells whether every link is made. */
  get solved(): boolean {
    return this.deadEnd === null && this.links === this.network.squares - 1;
  }

  /** Tells whether there is still something to deduce. */
  get unfinished(): boolean {
    return this.deadEnd === null && this.links < this.network.squares - 1;
  }

  /** The squares in order, once solved. */
  get solution(): Solution {
    return Array.from(this.squareOf.subarray(1, this.network.squares + 1));
  }

  /** Names the present state, whose forced links must be made, for `undoTo`. It is valid until an undo goes back past it. */
  checkpoint(): number {
    return this.trail.length;
  }

  /** Takes back every change since a checkpoint, and the dead end. */
  undoTo(checkpoint: number): void {
    const { open, targetCount, sourceCount, number, squareOf } = this;
    const { source, target } = this.network;
    const { items, length } = this.trail;
    const edges = open.length;
    for (let at = length - 1; at >= checkpoint; at--) {
      const change = items[at];
      if (change < 0) {
        squareOf[number[~change]] = NONE;
        number[~change] = 0;
      } else if (change < edges) {
        open[change] = 1;
        targetCount[source[change]]++;
        sourceCount[target[change]]++;
      } else this.#unlink(source[change - edges], target[change - edges]);
    }
    this.trail.length = checkpoint;
    this.queue.length = 0;
    this.deadEnd = null;
  }

  /** Sets the flag of each edge that has been linked since a checkpoint. */
  flagLinksSince(checkpoint: number, flags: Uint8Array): void {
    const { items, length } = this.trail;
    const edges = this.open.length;
    for (let at = checkpoint; at < length; at++) if (items[at] >= edges) flags[items[at] - edges] = 1;
  }

  /** Looks up the squares at an edge's two ends. */
  linkOf(edge: number): Link {
    return { from: this.network.source[edge], to: this.network.target[edge] };
  }

  /** Tells whether an edge is neither linked nor ruled out. */
  isUndecided(edge: number): boolean {
    return this.open[edge] === 1 && this.next[this.network.source[edge]] === NONE;
  }

  /** Rules out an open edge. */
  ruleOut(edge: number): void {
    const from = this.network.source[edge];
    const to = this.network.target[edge];
    const { trail, queue } = this;
    trail.items[trail.length++] = edge;
    this.open[edge] = 0;
    if (--this.targetCount[from] <= 1) queue.items[queue.length++] = from;
    if (--this.sourceCount[to] <= 1) queue.items[queue.length++] = ~to;
  }

  /** Makes the link of an undecided edge, and rules out the edges that it makes impossible. */
  link(edge: number): void {
    const { open, number, otherEnd, chainLength } = this;
    const { source, target, forward, backward } = this.network;
    const from = source[edge];
    const to = target[edge];
    const trail = this.trail;
    trail.items[trail.length++] = edge + open.length;
    this.next[from] = to;
    this.previous[to] = from;
    this.links++;
    for (let other = forward.start[from]; this.targetCount[from] > 1; other++) {
      if (other !== edge && open[other] === 1) this.ruleOut(other);
    }
    for (let entry = backward.start[to]; this.sourceCount[to] > 1; entry++) {
      const other = backward.edge[entry];
      if (other !== edge && open[other] === 1) this.ruleOut(other);
    }
    const first = otherEnd[from];
    const last = otherEnd[to];
    const lengthBefore = chainLength[from];
    const length = lengthBefore + chainLength[to];
    otherEnd[first] = last;
    otherEnd[last] = first;
    chainLength[first] = length;
    chainLength[last] = length;
    // Joining two numbered chains changes nothing at their far ends.
    if (number[from] !== 0 && number[to] !== 0) return;
    if (number[from] !== 0) this.#numberRun(to, last, number[from] + 1);
    else if (number[to] !== 0) this.#numberRun(first, from, number[to] - lengthBefore);
    ruleOutImpossible(this, first, -1);
    ruleOutImpossible(this, last, 1);
  }

  /** Makes a link that was not deduced, such as a player's, and tells whether that was possible. */
  assume(link: Link): boolean {
    const edge = this.#undecidedEdge(link);
    if (edge !== NONE) this.link(edge);
    return edge !== NONE;
  }

  /** Rules out a link that was not deduced to be wrong, such as one that a player has pencilled out. */
  forbid(link: Link): void {
    const edge = this.#undecidedEdge(link);
    if (edge !== NONE) this.ruleOut(edge);
  }

  /** Numbers a square's whole chain, unless it has numbers already. The numbers must be free. */
  place(square: number, number: number): void {
    if (this.number[square] !== 0) return;
    let first = square;
    let lowest = number;
    for (; this.previous[first] !== NONE; lowest--) first = this.previous[first];
    const last = this.otherEnd[first];
    this.#numberRun(first, last, lowest);
    ruleOutImpossible(this, first, -1);
    ruleOutImpossible(this, last, 1);
  }

  /** Makes every link that is a square's only target or only source, until none is left or a square has none. */
  makeForcedLinks(): void {
    const { forward, backward } = this.network;
    const queue = this.queue;
    for (let at = 0; at < queue.length && this.deadEnd === null; at++) {
      const item = queue.items[at];
      const outward = item >= 0;
      const square = outward ? item : ~item;
      if ((outward ? this.next : this.previous)[square] !== NONE) continue;
      if ((outward ? this.targetCount : this.sourceCount)[square] === 0) {
        this.deadEnd = { kind: outward ? 'no-target' : 'no-source', square };
        break;
      }
      const { start, edge } = outward ? forward : backward;
      let entry = start[square];
      while (this.open[edge[entry]] === 0) entry++;
      if (this.log !== null) this.log.push(this.#explain(edge[entry], outward));
      this.link(edge[entry]);
    }
    queue.length = 0;
  }

  /** Finds a link's edge, or gives `NONE` if it has none that is undecided. */
  #undecidedEdge({ from, to }: Link): number {
    const { start, neighbour } = this.network.forward;
    const edge = neighbour.indexOf(to, start[from]);
    return edge >= 0 && edge < start[from + 1] && this.isUndecided(edge) ? edge : NONE;
  }

  /** Splits a chain at its newest link. A square inside a chain still holds the values from when it was an end. */
  #unlink(from: number, to: number): void {
    const { next, previous, otherEnd, chainLength } = this;
    const first = previous[from] === NONE ? from : otherEnd[from];
    const last = next[to] === NONE ? to : otherEnd[to];
    chainLength[first] = first === from ? 1 : chainLength[from];
    chainLength[last] = last === to ? 1 : chainLength[to];
    otherEnd[first] = from;
    otherEnd[last] = to;
    next[from] = NONE;
    previous[to] = NONE;
    this.links--;
  }

  /** Names the reason for a forced link. */
  #explain(edge: number, outward: boolean): Deduction {
    const link = this.linkOf(edge);
    if (this.number[link.from] !== 0 && this.number[link.to] !== 0) return { kind: 'consecutive', link };
    return { kind: outward ? 'only-target' : 'only-source', link };
  }

  /** Numbers the squares from `first` to `last`, then rechecks the nearest numbers, which now have less room. */
  #numberRun(first: number, last: number, lowest: number): void {
    const { squareOf } = this;
    const trail = this.trail;
    let above = lowest;
    for (let square = first; ; square = this.next[square]) {
      trail.items[trail.length++] = ~square;
      this.number[square] = above;
      squareOf[above++] = square;
      if (square === last) break;
    }
    let below = lowest - 1;
    while (squareOf[below] === NONE) below--;
    if (below > 0) ruleOutImpossible(this, squareOf[below], 1);
    while (squareOf[above] === NONE) above++;
    if (above <= this.network.squares) ruleOutImpossible(this, squareOf[above], -1);
  }
}

import { NONE } from '../grid.ts';
import type { Link } from '../position.ts';
import type { Puzzle, Solution } from '../puzzle.ts';
import type { DeadEnd, Deduction } from './deduction.ts';
import { type Network, networkOf } from './network.ts';

/** A copy of all that the state know. */
export type Snapshot = Int16Array;

const TABLES = 8;

/**
 * A solver's pencil marks: the links still possible, the links made and the numbers placed. An edge stays open only
 * while it makes no loop and no number twice. A square that is left with one open edge waits in a queue for `settle`.
 * It all lives in one block of memory, so that a snapshot is one copy.
 */
export class SolverState {
  readonly network: Network;
  readonly open: Uint8Array;
  readonly targetCount: Int16Array;
  readonly sourceCount: Int16Array;
  readonly next: Int16Array;
  readonly previous: Int16Array;
  /** These two hold only at the ends of a chain. */
  readonly otherEnd: Int16Array;
  readonly chainLength: Int16Array;
  /** A square's number or 0, and a number's square or `NONE`. */
  readonly number: Int16Array;
  readonly squareOf: Int16Array;
  deadEnd: DeadEnd | null = null;
  /** If set, each deduction is added to it. */
  log: Deduction[] | null = null;

  private readonly memory: Int16Array;
  private readonly linkCount: Int16Array;
  /** A square whose targets need a look, or the complement of one whose sources do. Each comes at most three times. */
  private readonly queue: Int16Array;
  private queueStart = 0;
  private queueEnd = 0;

  /** Enters a puzzle's givens, but deduces nothing yet. */
  constructor(puzzle: Puzzle) {
    this.network = networkOf(puzzle);
    const { squares, source, forward, backward } = this.network;
    const stride = squares + 2;
    this.memory = new Int16Array(TABLES * stride + 1 + Math.ceil(source.length / 2));
    [
      this.targetCount,
      this.sourceCount,
      this.next,
      this.previous,
      this.otherEnd,
      this.chainLength,
      this.number,
      this.squareOf,
    ] = Array.from({ length: TABLES }, (_, table) =>
      this.memory.subarray(table * stride, (table + 1) * stride),
    );
    this.linkCount = this.memory.subarray(TABLES * stride, TABLES * stride + 1);
    this.open = new Uint8Array(this.memory.buffer, 2 * (TABLES * stride + 1), source.length).fill(1);
    this.queue = new Int16Array(6 * squares);
    for (const table of [this.next, this.previous, this.squareOf]) table.fill(NONE);
    this.chainLength.fill(1);
    for (let square = 0; square < squares; square++) {
      this.otherEnd[square] = square;
      this.targetCount[square] = forward.start[square + 1] - forward.start[square];
      this.sourceCount[square] = backward.start[square + 1] - backward.start[square];
      if (this.targetCount[square] <= 1 && puzzle.givens[square] !== squares)
        this.queue[this.queueEnd++] = square;
      if (this.sourceCount[square] <= 1 && puzzle.givens[square] !== 1) this.queue[this.queueEnd++] = ~square;
    }
    for (let square = 0; square < squares; square++) {
      if (puzzle.givens[square] > 0) this.place(square, puzzle.givens[square]);
    }
  }

  /** How many links have been made. */
  get links(): number {
    return this.linkCount[0];
  }

  /** Tells whether every link is made. */
  get solved(): boolean {
    return this.deadEnd === null && this.linkCount[0] === this.network.squares - 1;
  }

  /** Tells whether there is still something to deduce. */
  get unfinished(): boolean {
    return this.deadEnd === null && this.linkCount[0] < this.network.squares - 1;
  }

  /** The squares in order, once solved. */
  get solution(): Solution {
    return Array.from(this.squareOf.subarray(1, this.network.squares + 1));
  }

  /** Copies settled state, into an earlier snapshot if one can be spared. */
  save(spare?: Snapshot): Snapshot {
    spare?.set(this.memory);
    return spare ?? this.memory.slice();
  }

  /** Goes back to a snapshot. */
  restore(snapshot: Snapshot): void {
    this.memory.set(snapshot);
    this.deadEnd = null;
    this.queueStart = 0;
    this.queueEnd = 0;
  }

  /** Gives an edge's two squares. */
  linkOf(edge: number): Link {
    return { from: this.network.source[edge], to: this.network.target[edge] };
  }

  /** Tells whether an edge is neither made nor ruled out. */
  isUndecided(edge: number): boolean {
    return this.open[edge] === 1 && this.next[this.network.source[edge]] === NONE;
  }

  /** Closes an open edge. */
  ruleOut(edge: number): void {
    const from = this.network.source[edge];
    const to = this.network.target[edge];
    this.open[edge] = 0;
    if (--this.targetCount[from] <= 1) this.queue[this.queueEnd++] = from;
    if (--this.sourceCount[to] <= 1) this.queue[this.queueEnd++] = ~to;
  }

  /** Makes the link of an undecided edge, and closes the edges that it makes impossible. */
  link(edge: number): void {
    const { open, number, otherEnd, chainLength } = this;
    const { source, target, forward, backward } = this.network;
    const from = source[edge];
    const to = target[edge];
    this.next[from] = to;
    this.previous[to] = from;
    this.linkCount[0]++;
    for (let other = forward.start[from], end = forward.start[from + 1]; other < end; other++) {
      if (other !== edge && open[other] === 1) this.ruleOut(other);
    }
    for (let entry = backward.start[to], end = backward.start[to + 1]; entry < end; entry++) {
      const other = backward.edge[entry];
      if (other !== edge && open[other] === 1) this.ruleOut(other);
    }
    const first = otherEnd[from];
    const last = otherEnd[to];
    const upstream = chainLength[from];
    const length = upstream + chainLength[to];
    otherEnd[first] = last;
    otherEnd[last] = first;
    chainLength[first] = length;
    chainLength[last] = length;
    if (number[from] !== 0 && number[to] === 0) this.numberRun(to, last, number[from] + 1);
    else if (number[from] === 0 && number[to] !== 0) this.numberRun(first, from, number[to] - upstream);
    this.reviewSources(first);
    this.reviewTargets(last);
  }

  /** Makes a link that comes from outside, and tells whether that was possible. */
  assume({ from, to }: Link): boolean {
    const { start, far } = this.network.forward;
    const edge = far.indexOf(to, start[from]);
    if (edge < 0 || edge >= start[from + 1] || !this.isUndecided(edge)) return false;
    this.link(edge);
    return true;
  }

  /** Gives a square's chain its numbers, unless it has them. They must be free. */
  place(square: number, number: number): void {
    if (this.number[square] !== 0) return;
    let first = square;
    let lowest = number;
    for (; this.previous[first] !== NONE; lowest--) first = this.previous[first];
    const last = this.otherEnd[first];
    this.numberRun(first, last, lowest);
    this.reviewSources(first);
    this.reviewTargets(last);
  }

  /** Makes every link that is a square's only target or only source, until none is left or a square has none. */
  settle(): void {
    const { forward, backward } = this.network;
    while (this.queueStart < this.queueEnd && this.deadEnd === null) {
      const item = this.queue[this.queueStart++];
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
      if (this.log !== null) this.log.push(this.explain(edge[entry], outward));
      this.link(edge[entry]);
    }
    this.queueStart = 0;
    this.queueEnd = 0;
  }

  /** Names the reason for a forced link. */
  private explain(edge: number, outward: boolean): Deduction {
    const link = this.linkOf(edge);
    if (this.number[link.from] !== 0 && this.number[link.to] !== 0) return { kind: 'consecutive', link };
    return { kind: outward ? 'only-target' : 'only-source', link };
  }

  /** Numbers the squares from `first` to `last`, which leaves less room for the numbers on either side. */
  private numberRun(first: number, last: number, lowest: number): void {
    const { squareOf } = this;
    let above = lowest;
    for (let square = first; ; square = this.next[square]) {
      this.number[square] = above;
      squareOf[above++] = square;
      if (square === last) break;
    }
    let below = lowest - 1;
    while (below > 0 && squareOf[below] === NONE) below--;
    if (below > 0) this.reviewTargets(squareOf[below]);
    while (above <= this.network.squares && squareOf[above] === NONE) above++;
    if (above <= this.network.squares) this.reviewSources(squareOf[above]);
  }

  /** Closes the edges from the end of a chain that no longer fit. */
  private reviewTargets(from: number): void {
    if (this.next[from] !== NONE) return;
    const { start, far } = this.network.forward;
    for (let edge = start[from], end = start[from + 1]; edge < end; edge++) {
      if (this.open[edge] === 1 && !this.fits(from, far[edge])) this.ruleOut(edge);
    }
  }

  /** Closes the edges into the start of a chain that no longer fit. */
  private reviewSources(to: number): void {
    if (this.previous[to] !== NONE) return;
    const { start, edge, far } = this.network.backward;
    for (let entry = start[to], end = start[to + 1]; entry < end; entry++) {
      if (this.open[edge[entry]] === 1 && !this.fits(far[entry], to)) this.ruleOut(edge[entry]);
    }
  }

  /** Tells whether joining two chains makes no loop, and hands out only numbers that are free. */
  private fits(from: number, to: number): boolean {
    const before = this.number[from];
    const after = this.number[to];
    if (before === 0 && after === 0) return this.otherEnd[from] !== to;
    if (before !== 0 && after !== 0) return after === before + 1;
    const lowest = before !== 0 ? before + 1 : after - this.chainLength[from];
    const highest = before !== 0 ? before + this.chainLength[to] : after - 1;
    if (lowest < 1 || highest > this.network.squares) return false;
    for (let number = lowest; number <= highest; number++) if (this.squareOf[number] !== NONE) return false;
    return true;
  }
}

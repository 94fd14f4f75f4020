import { areaOf, NONE } from './grid.ts';
import type { Puzzle } from './puzzle.ts';

/** A link from a square to its successor. */
export interface Link {
  readonly from: number;
  readonly to: number;
}

/** What the player has made of a puzzle. Numbers are not stored: they follow from the links and the givens. */
export interface Position {
  /** Each square's successor and predecessor, or `NONE`. */
  readonly next: Int16Array;
  readonly previous: Int16Array;
  /** On the first square of a lettered chain its letter, counted from 1; elsewhere 0. */
  readonly letters: Int16Array;
  /** The links that the player has pencilled out. None of them is made. */
  readonly ruledOut: readonly Link[];
  /** The position to which the player can go back. It has no checkpoint itself. */
  readonly checkpoint: Position | null;
}

/** Nothing is linked yet, not even consecutive givens. */
export function blankPosition(puzzle: Puzzle): Position {
  const next = new Int16Array(areaOf(puzzle)).fill(NONE);
  return {
    next,
    previous: next.slice(),
    letters: new Int16Array(next.length),
    ruledOut: [],
    checkpoint: null,
  };
}

/** The copy's links and letters may be changed without touching the original. */
export function copyOf({ next, previous, letters, ruledOut, checkpoint }: Position): Position {
  return { next: next.slice(), previous: previous.slice(), letters: letters.slice(), ruledOut, checkpoint };
}

/** Lists a position's links. */
export function linksOf({ next }: Position): Link[] {
  return Array.from(next, (to, from) => ({ from, to })).filter(({ to }) => to !== NONE);
}

/** Counts a position's links. */
export function countLinks({ next }: Position): number {
  return next.reduce((count, to) => count + (to === NONE ? 0 : 1), 0);
}

/** Tells whether a pencil mark rules a link out. */
export function isRuledOut({ ruledOut }: Position, link: Link): boolean {
  return ruledOut.some(({ from, to }) => from === link.from && to === link.to);
}

/** Tells whether the link that leaves a square was made since the checkpoint. */
export function isTentative({ next, checkpoint }: Position, from: number): boolean {
  return checkpoint !== null && next[from] !== NONE && next[from] !== checkpoint.next[from];
}

/** Finds the first square of the chain that holds a square. */
export function firstOfChain({ previous }: Position, square: number): number {
  let first = square;
  while (previous[first] !== NONE) first = previous[first];
  return first;
}

/** Lists the chain that holds a square, from first to last. */
export function chainThrough(position: Position, square: number): number[] {
  const chain = [];
  for (let at = firstOfChain(position, square); at !== NONE; at = position.next[at]) chain.push(at);
  return chain;
}

/** Finds the lowest letter that no chain has. */
function freeLetter({ letters }: Position): number {
  const taken = new Uint8Array(letters.length + 1);
  for (let square = 0; square < letters.length; square++) taken[letters[square]] = 1;
  return taken.indexOf(0, 1);
}

/** A chain that needs a letter gets `wanted`, or else the lowest free one. Any other chain loses its letter. */
function letterChain(puzzle: Puzzle, position: Position, square: number, wanted: number): number {
  const first = firstOfChain(position, square);
  let given = first;
  while (given !== NONE && puzzle.givens[given] === 0) given = position.next[given];
  const letter = given === NONE && position.next[first] !== NONE ? wanted || freeLetter(position) : 0;
  position.letters[first] = letter;
  return letter;
}

/** Links the end of one chain to the start of another, in place. Of two letters the lower stays. */
export function join(puzzle: Puzzle, position: Position, { from, to }: Link): void {
  const letters = [firstOfChain(position, from), to].map((first) => position.letters[first]).filter(Boolean);
  position.letters[to] = 0;
  position.next[from] = to;
  position.previous[to] = from;
  letterChain(puzzle, position, from, letters.length > 0 ? Math.min(...letters) : 0);
}

/** Cuts the link that leaves a square, if any, in place. The letter stays upstream unless that is a lone square. */
export function cutAfter(puzzle: Puzzle, position: Position, from: number): void {
  const to = from === NONE ? NONE : position.next[from];
  if (to === NONE) return;
  const letter = position.letters[firstOfChain(position, from)];
  position.next[from] = NONE;
  position.previous[to] = NONE;
  const upstream = letterChain(puzzle, position, from, letter);
  letterChain(puzzle, position, to, upstream === 0 ? letter : 0);
}

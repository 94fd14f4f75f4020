import { areaOf, NONE } from './grid.ts';
import type { Puzzle } from './puzzle.ts';

/** A link from a square to its successor. */
export interface Link {
  readonly from: number;
  readonly to: number;
}

/** Stands for the number of a square that shows none. It is far from any number that a square can show. */
export const UNNUMBERED = -32768;

/** What the player has made of a puzzle. */
export interface Position {
  /** Each square's successor and predecessor, or `NONE`. */
  readonly next: Int16Array;
  readonly previous: Int16Array;
  /** What each square shows, or `UNNUMBERED`. `join` and `cutAfter` change only those that a link affects. */
  readonly numbers: Int16Array;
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
    numbers: Int16Array.from(puzzle.givens, (given) => given || UNNUMBERED),
    letters: new Int16Array(next.length),
    ruledOut: [],
    checkpoint: null,
  };
}

/** The copy's links and letters may be changed without touching the original. */
export function copyOf({ next, previous, numbers, letters, ruledOut, checkpoint }: Position): Position {
  return {
    next: next.slice(),
    previous: previous.slice(),
    numbers: numbers.slice(),
    letters: letters.slice(),
    ruledOut,
    checkpoint,
  };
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

/** Counts on from a square's number along `links`, by `step`, as far as the next given. */
function countFrom(
  { givens }: Puzzle,
  { numbers }: Position,
  start: number,
  links: Int16Array,
  step: number,
): void {
  let number = numbers[start];
  for (let square = links[start]; square !== NONE && givens[square] === 0; square = links[square]) {
    number += step;
    numbers[square] = number;
  }
}

/** Clears the numbers from a square along `links`, up to the first given. Returns that square, or `NONE`. */
function clearUpToGiven({ givens }: Puzzle, { numbers }: Position, start: number, links: Int16Array): number {
  let square = start;
  for (; square !== NONE && givens[square] === 0; square = links[square]) numbers[square] = UNNUMBERED;
  return square;
}

/** Letters a chain of several squares that has no numbers, with `wanted` or else the lowest free letter. */
function letterChain(position: Position, square: number, wanted: number): number {
  if (position.numbers[square] !== UNNUMBERED) return 0;
  const first = firstOfChain(position, square);
  position.letters[first] = position.next[first] === NONE ? 0 : wanted || freeLetter(position);
  return position.letters[first];
}

/** Links the end of one chain to the start of another, in place. Of two letters the lower stays. */
export function join(puzzle: Puzzle, position: Position, { from, to }: Link): void {
  const { next, previous, numbers, letters } = position;
  const starts = numbers[from] === UNNUMBERED ? [firstOfChain(position, from), to] : [to];
  const held = starts.map((first) => letters[first]).filter(Boolean);
  for (const first of starts) letters[first] = 0;
  next[from] = to;
  previous[to] = from;
  if (numbers[from] !== UNNUMBERED) countFrom(puzzle, position, from, next, 1);
  else if (numbers[to] !== UNNUMBERED) countFrom(puzzle, position, to, previous, -1);
  else letterChain(position, from, held.length > 0 ? Math.min(...held) : 0);
}

/** Cuts the link that leaves a square, if any, in place. The letter stays upstream unless that is a lone square. */
export function cutAfter(puzzle: Puzzle, position: Position, from: number): void {
  const { next, previous, numbers, letters } = position;
  const to = from === NONE ? NONE : next[from];
  if (to === NONE) return;
  const letter = numbers[from] === UNNUMBERED ? letters[firstOfChain(position, from)] : 0;
  next[from] = NONE;
  previous[to] = NONE;
  const before = clearUpToGiven(puzzle, position, from, previous);
  if (before !== NONE) countFrom(puzzle, position, before, next, 1);
  const after = clearUpToGiven(puzzle, position, to, next);
  if (after !== NONE) countFrom(puzzle, position, after, previous, -1);
  const upstream = letterChain(position, from, letter);
  letterChain(position, to, upstream === 0 ? letter : 0);
}

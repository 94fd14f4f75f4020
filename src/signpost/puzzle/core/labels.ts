import { NONE } from './grid.ts';
import { chainThrough, type Position, UNNUMBERED } from './position.ts';
import { isSolution, type Puzzle } from './puzzle.ts';

/** What a square shows. A number may lie outside 1..N: that is an error, and never a letter. */
export type Label =
  | { readonly kind: 'blank' }
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'letter'; readonly letter: number; readonly offset: number };

const BLANK: Label = { kind: 'blank' };
const ALPHABET = 26;

/** Derives every square's label. */
export function labelsOf(position: Position): Label[] {
  const labels = Array.from(
    position.numbers,
    (number): Label => (number === UNNUMBERED ? BLANK : { kind: 'number', number }),
  );
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] !== BLANK || position.next[first] === NONE) continue;
    chainThrough(position, first).forEach((square, offset, chain) => {
      labels[square] = { kind: 'letter', letter: position.letters[chain[0]], offset };
    });
  }
  return labels;
}

/** A label that is no number becomes NaN, which equals nothing. */
export function numberOf(label: Label): number {
  return label.kind === 'number' ? label.number : Number.NaN;
}

/** Tells whether two labels read the same. */
export function sameLabel(first: Label, second: Label): boolean {
  if (first.kind === 'letter')
    return second.kind === 'letter' && first.letter === second.letter && first.offset === second.offset;
  return first.kind === 'number' ? first.number === numberOf(second) : second.kind === 'blank';
}

/** Writes a letter counted from 1: a to z, then aa, ab and so on. */
function formatLetter(letter: number): string {
  if (letter === 0) return '';
  return (
    formatLetter(Math.floor((letter - 1) / ALPHABET)) + String.fromCharCode(97 + ((letter - 1) % ALPHABET))
  );
}

/** Writes a label as it appears on the board: `7`, `a`, `ab+12` or nothing. */
export function formatLabel(label: Label): string {
  if (label.kind === 'letter')
    return formatLetter(label.letter) + (label.offset > 0 ? `+${label.offset}` : '');
  return label.kind === 'number' ? String(label.number) : '';
}

/** Groups the squares by the number that they show. */
function squaresByNumber(labels: readonly Label[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  labels.forEach((label, square) => {
    if (label.kind === 'number') holders.set(label.number, [...(holders.get(label.number) ?? []), square]);
  });
  return holders;
}

/** Finds the squares whose number is shown twice, lies outside 1..N, or does not lead on to its successor's. */
export function findClashes(position: Position, labels: readonly Label[]): Set<number> {
  const clashes = new Set<number>();
  for (const [number, squares] of squaresByNumber(labels)) {
    for (const square of squares) {
      if (squares.length > 1 || number < 1 || number > labels.length) clashes.add(square);
      const next = position.next[square];
      if (next !== NONE && numberOf(labels[next]) !== number + 1) clashes.add(square).add(next);
    }
  }
  return clashes;
}

/** Tells whether one chain runs from 1 to N. */
export function isSolved(puzzle: Puzzle, position: Position): boolean {
  return isSolution(puzzle, chainThrough(position, 0));
}

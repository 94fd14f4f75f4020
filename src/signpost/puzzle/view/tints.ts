import { coordinatesOf, type Grid, NONE, squareAt } from '../core/grid.ts';
import type { Label } from '../core/labels.ts';
import { LOOK_ALIKES } from './palette.ts';

/** The lettered chains of a position: each square's letter or 0, and for each letter its place among a palette's `groups`. */
export interface Tints {
  readonly letters: readonly number[];
  readonly ofLetter: ReadonlyMap<number, number>;
}

/** How much it matters that two chains differ, if they share a side or only a corner. Many corners weigh less than a side. */
const [SIDE, CORNER] = [2 ** 24, 2 ** 12];
/** Two tints that some players confuse count as this share of two that are the same. */
const ALIKE = 2 ** -18;
const AROUND = [
  [1, 0, SIDE],
  [0, 1, SIDE],
  [1, 1, CORNER],
  [-1, 1, CORNER],
];

/** Gives, for each letter, the other letters whose squares it touches, and how closely. */
function contactsOf(grid: Grid, letters: readonly number[]): Map<number, Map<number, number>> {
  const contacts = new Map(
    [...new Set(letters)].filter(Boolean).map((letter) => [letter, new Map<number, number>()]),
  );
  letters.forEach((letter, square) => {
    if (letter === 0) return;
    const { x, y } = coordinatesOf(grid, square);
    for (const [right, up, weight] of AROUND) {
      const beside = squareAt(grid, x + right, y + up);
      const other = beside === NONE ? 0 : letters[beside];
      if (other === 0 || other === letter || weight <= (contacts.get(letter)?.get(other) ?? 0)) continue;
      contacts.get(letter)?.set(other, weight);
      contacts.get(other)?.set(letter, weight);
    }
  });
  return contacts;
}

/** Weighs each tint by the neighbours that wear it, or one like it. */
function costsAmong(neighbours: Iterable<[number, number]>, ofLetter: Tints['ofLetter']): number[] {
  const costs = LOOK_ALIKES.map(() => 0);
  for (const [other, weight] of neighbours) {
    const tint = ofLetter.get(other);
    if (tint === undefined) continue;
    costs[tint] += weight;
    costs[LOOK_ALIKES[tint]] += weight * ALIKE;
  }
  return costs;
}

/** Of the tints that cost the least, finds the one that the fewest chains wear, so that those far apart differ too. */
function cheapest(costs: readonly number[], ofLetter: Tints['ofLetter']): number {
  const least = Math.min(...costs);
  const wearers = costs.map((cost): number => (cost === least ? 0 : Number.POSITIVE_INFINITY));
  for (const tint of ofLetter.values()) wearers[tint]++;
  return wearers.indexOf(Math.min(...wearers));
}

/**
 * Tints the lettered chains so that those that touch differ, as far as the tints go round. A chain keeps its tint from
 * `before` until it meets another of that tint. Then the one that has grown gives way, or the other if it cannot.
 */
export function tintChains(grid: Grid, labels: readonly Label[], before?: Tints): Tints {
  const letters = labels.map((label) => (label.kind === 'letter' ? label.letter : 0));
  const contacts = contactsOf(grid, letters);
  const ofLetter = new Map([...(before?.ofLetter ?? [])].filter(([letter]) => contacts.has(letter)));
  /** Gives a chain a first tint, or a new one if that saves at least `gain`, and tells whether it did. */
  const improve = (letter: number, gain: number): boolean => {
    const costs = costsAmong(contacts.get(letter) ?? [], ofLetter);
    const worn = ofLetter.get(letter);
    if (worn !== undefined && costs[worn] - Math.min(...costs) < gain) return false;
    ofLetter.set(letter, cheapest(costs, ofLetter));
    return true;
  };
  const grown = new Set(letters.filter((letter, square) => letter > 0 && letter !== before?.letters[square]));
  for (const letter of grown) improve(letter, 0.75 * CORNER);
  // Each change lowers the cost of the whole board, so this ends.
  for (let changed = true; changed; )
    changed = [...contacts.keys()].filter((letter) => improve(letter, SIDE / 2)).length > 0;
  return { letters, ofLetter };
}

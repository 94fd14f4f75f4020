import type { PlayedGames } from '../core/results.ts';

/** The chance that a game takes from `first` to `last` moves. */
export interface Bin {
  readonly first: number;
  readonly last: number;
  readonly chance: number;
}

/** Sums a curve of game lengths into at most `most` bins of equal width, from the first length that occurs. */
export function binsOf(curve: readonly number[], most: number): Bin[] {
  const start = curve.findIndex((chance) => chance > 0);
  const width = Math.ceil((curve.length - start) / most);
  const bins: Bin[] = [];
  for (let first = start; first > 0 && first < curve.length; first += width) {
    const part = curve.slice(first, first + width);
    bins.push({ first, last: first + part.length - 1, chance: part.reduce((sum, chance) => sum + chance) });
  }
  return bins;
}

/** Sorts played games into bins along a curve. Few games get few bins (by Rice's rule), since single spikes mislead. */
export function playedBins(curve: readonly number[], { games, counts }: PlayedGames, most: number): Bin[] {
  const shares = curve.map((_, length) => (counts[length] ?? 0) / games);
  return binsOf(shares, Math.min(most, Math.ceil(2 * Math.cbrt(games))));
}

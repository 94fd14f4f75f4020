/** Writes a number for people, in the locale's way, with at most so many decimals. Huge ones get an exponent. */
export function formatNumber(value: number, decimals: number): string {
  const notation = value >= 1e15 ? 'scientific' : 'standard';
  return value.toLocaleString(undefined, { maximumFractionDigits: decimals, useGrouping: false, notation });
}

/** Writes a chance as a percentage, with enough digits that it never rounds to certain or to impossible. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 1e-6) return `${(100 * chance).toExponential(2)}%`;
  const digits = chance < 1 ? Math.max(4, Math.ceil(2 - Math.log10(1 - chance))) : 4;
  return chance.toLocaleString(undefined, { style: 'percent', maximumSignificantDigits: digits });
}

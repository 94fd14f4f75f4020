import { numberLocale } from './locale.ts';

/** Writes a number for people, in the locale's way, with at most so many decimals. Huge ones get an exponent. */
export function formatNumber(value: number, decimals: number): string {
  const notation = value >= 1e15 ? 'scientific' : 'standard';
  return value.toLocaleString(numberLocale(), {
    maximumFractionDigits: decimals,
    useGrouping: false,
    notation,
  });
}

/** Writes a chance as a percentage, with enough digits that it never rounds to certain or to impossible. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 1e-6) {
    const [digits, exponent] = (100 * chance).toExponential(2).split('e');
    return `${Number(digits).toLocaleString(numberLocale(), { minimumFractionDigits: 2 })}e${exponent}%`;
  }
  const digits = chance < 1 ? Math.max(4, Math.ceil(2 - Math.log10(1 - chance))) : 4;
  return chance.toLocaleString(numberLocale(), { style: 'percent', maximumSignificantDigits: digits });
}

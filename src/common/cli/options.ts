import { parseSeed } from '../core/random.ts';
import type { Paper } from '../view/paper.ts';
import { parsePaper } from '../view/paper-sizes.ts';
import { tr } from '../view/translate.ts';

/** Reads the value of `--seed`, throwing the reason if it is not one. */
function readSeed(text: string): number {
  const seed = parseSeed(text);
  if (seed === null) throw new Error(tr('it must be a whole number'));
  return seed;
}

/** Describes a `--seed` option to the argument parser. */
export function seedOption(brief: string) {
  return { kind: 'parsed', parse: readSeed, optional: true, placeholder: 'N', brief } as const;
}

/** Describes an option that is either there or not. */
export function switchOption(brief: string) {
  return { kind: 'boolean', optional: true, withNegated: false, brief } as const;
}

/** Reads the value of `--paper`. */
function readPaper(text: string): Paper {
  const paper = parsePaper(text);
  if (paper.ok) return paper.value;
  throw new Error(paper.error);
}

/** Describes a `--paper` option. It has no default, so that a command can tell whether it was given. */
export function paperOption() {
  const brief = tr('The paper, such as a5, legal, 6x9in or 148x210mm (default: a4 or letter, by the locale)');
  return { kind: 'parsed', parse: readPaper, optional: true, placeholder: 'SIZE', brief } as const;
}

/** Makes a reader for an option whose value is a whole number within limits. */
export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\+?\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new Error(tr('it must be a whole number from {lowest} to {highest}', { lowest, highest }));
  };
}

/** Reads an option whose value is a number above zero, with a point if it has decimals. */
export function positiveNumber(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new Error(tr('it must be a number above 0, such as 2.5'));
}

import { failure, type Result, success } from '../core/result.ts';
import type { Size } from './geometry.ts';
import { INCH, MM, type Paper } from './paper.ts';
import { tr } from './translate.ts';

/** The limits of a side, in millimetres: a little beyond A7 and B0. */
const [SHORTEST, LONGEST] = [70, 1500];

/** The size 0 of each series, in millimetres. Each next size is half of it, rounded down. */
const SERIES = { A: [841, 1189], B: [1000, 1414], C: [917, 1297], 'JIS B': [1030, 1456] };
const SERIES_LENGTH = 11;

/** In inches. */
const AMERICAN = {
  Letter: [8.5, 11],
  Legal: [8.5, 14],
  Tabloid: [11, 17],
  Ledger: [11, 17],
  Executive: [7.25, 10.5],
  Statement: [5.5, 8.5],
  'Half Letter': [5.5, 8.5],
};

const UNITS: Readonly<Record<string, number>> = { mm: MM, cm: 10 * MM, in: INCH, pt: 1 };
/** Two numbers, each with its unit, though the first may leave it out. */
const MEASURES = /^(\d*\.?\d+)(mm|cm|in|pt)?[x×*](\d*\.?\d+)(mm|cm|in|pt)$/;

/** Lists every paper that has a name. */
function namedPapers(): Paper[] {
  const papers = Object.entries(AMERICAN).map(([name, [width, height]]) => ({
    name,
    width: width * INCH,
    height: height * INCH,
  }));
  for (let [series, [width, height]] of Object.entries(SERIES)) {
    for (let number = 0; number < SERIES_LENGTH; number++) {
      papers.push({ name: series + number, width: width * MM, height: height * MM });
      [width, height] = [Math.floor(height / 2), width];
    }
  }
  return papers;
}

/** Evens out the ways to write a name: `DIN A4`, `iso_a4` and `a4` are one. */
function nameKey(name: string): string {
  return name.toLowerCase().replace(/^\s*(din|iso|us|na)|[\s_-]/g, '');
}

/** Evens out the ways to write measures: their units, spaces and decimal marks. */
function plainMeasures(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s*(inches|inch|["″”])/g, 'in')
    .replace(/\s*([x×*]|mm|cm|in|pt)\s*/g, '$1')
    .replaceAll(',', '.')
    .trim();
}

/** Reads a length such as `9.5` or `0.375in`, in millimetres unless it names its unit. Any other text gives NaN. */
export function parseMillimetres(text: string): number {
  const [, length, unit = 'mm'] = /^(\d*\.?\d+)(mm|cm|in|pt)?$/.exec(plainMeasures(text)) ?? [];
  return Number(length) * (UNITS[unit] / MM);
}

/** Reads a width and a height, such as `6x9in`, `6" × 9"` or `14,8 x 21 cm`. */
function parseMeasures(text: string): Paper | undefined {
  const match = MEASURES.exec(plainMeasures(text));
  if (!match) return undefined;
  const [, width, ownUnit, height, unit] = match;
  const widthUnit = ownUnit ?? unit;
  return {
    name: `${width}${widthUnit === unit ? '' : ` ${widthUnit}`}×${height} ${unit}`,
    width: Number(width) * UNITS[widthUnit],
    height: Number(height) * UNITS[unit],
    measured: true,
  };
}

/** Reads a paper's name or its measures, or says why that is no paper to print on. */
export function parsePaper(text: string): Result<Paper, string> {
  const paper = namedPapers().find(({ name }) => nameKey(name) === nameKey(text)) ?? parseMeasures(text);
  if (!paper)
    return failure(
      tr('it must be a name such as a4, b5, letter or legal, or a size in mm, cm or in, such as 6x9in'),
    );
  const sides = [paper.width, paper.height].map((side) => Number((side / MM).toFixed(3)));
  return sides.every((side) => side >= SHORTEST && side <= LONGEST)
    ? success(paper)
    : failure(tr('each side must be from {lowest} to {highest} mm', { lowest: SHORTEST, highest: LONGEST }));
}

/** Tells whether two sizes, in points, are the same but for rounding. */
export function isSameSize(first: Size, second: Size): boolean {
  return Math.hypot(first.width - second.width, first.height - second.height) < 0.1;
}

/** Names a size as people would: by its name, or else in quarters of an inch, or else in millimetres. */
export function nameSize(size: Size): string {
  const named = namedPapers().find((paper) => isSameSize(paper, size));
  const [width, height] = [size.width, size.height].map((side) => Math.round((4 * side) / INCH) / 4);
  if (named) return named.name;
  if (isSameSize(size, { width: width * INCH, height: height * INCH })) return `${width}×${height} in`;
  return `${[size.width, size.height].map((side) => Number((side / MM).toFixed(2))).join('×')} mm`;
}

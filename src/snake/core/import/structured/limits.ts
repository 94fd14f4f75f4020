import type { ImportFault } from '../reading.ts';

/** No board needs more levels of JSON or YAML, and the library recurses. */
export const MAX_DEPTH = 32;

/** The library takes about 10 µs a part. The fullest board, as indented objects with a type, has 190,000. */
export const MAX_PARTS = 200_000;

/** Wider rows, or more of them above the header, are not looked at as a spreadsheet's. */
export const MAX_COLUMNS = 256;
export const MAX_TITLE_ROWS = 100;

/** Counts the matches of a pattern, no further than the limit. */
function checkParts(text: string, part: RegExp): ImportFault | undefined {
  for (let parts = 0; part.test(text); parts++) {
    if (parts === MAX_PARTS) return { kind: 'too-many-parts', limit: MAX_PARTS };
  }
  return undefined;
}

/** Refuses JSON or YAML with too many words, signs and lines. */
export function checkTreeSize(text: string): ImportFault | undefined {
  return checkParts(text, /"?[^\s,:[\]{}"']+"?|\n+|[^ ]/g);
}

/** Refuses a spreadsheet or a matrix with too many words, delimiters and lines. */
export function checkTableSize(text: string): ImportFault | undefined {
  return checkParts(text, /[^\s,;|"]+|""|[^ "]/g);
}

import { MAX_DEPTH } from './limits.ts';

/** A string, a comment, a bracket or a digit, and then the start of a value if one follows with no comma between. */
const PART = /("(?:[^"\\]|\\.)*"|(?<![\p{L}\d])'[^'\n]*'|(?<!\S)#.*|[[\]{}]|\d(?=\s))(?=(\s*)["[{]|)/gu;

/**
 * Finds the offset of the commonest slips in JSON: a missing comma, and a wrong or missing bracket. The library would
 * parse all of a large file before it told of one.
 */
export function findJsonSlip(source: string): number | undefined {
  const closers: string[] = [];
  for (const { 1: part, 2: gap, index } of source.matchAll(PART)) {
    if (part === '[' || part === '{') closers.push(part === '[' ? ']' : '}');
    else if ((part === ']' || part === '}') && closers.pop() !== part) return index;
    else if (gap !== undefined && closers.length > 0 && part[0] !== '#')
      return index + part.length + gap.length;
    // The parser refuses this at once, and says why.
    if (closers.length > MAX_DEPTH) return undefined;
  }
  return closers.length > 0 ? source.length : undefined;
}

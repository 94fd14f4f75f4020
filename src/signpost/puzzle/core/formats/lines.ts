/** A line that has some text, with its number. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

/** Stands for the start or the end of a Markdown code fence. */
export const FENCE = 'fence';

/** What indents a line, in a block quote too. */
const MARGIN = /^[\s\u200b>]*/;
/** A fence at a line's start, with the language tag if that is all that follows. */
const FENCE_BEFORE = /^ *(?:```+|~~~+)(?:\s*(?!begin)[a-z][\w+-]*$)?/i;

/** Tells whether a line is blank or a `#` comment, quotes aside. */
function isSkipped(text: string): boolean {
  return /^[\s"'>]*(?:#|$)/.test(text);
}

/** Turns a match into spaces, so that the columns after it stay. */
function spaces(match: string): string {
  return ' '.repeat(match.length);
}

/** Skips empty lines, strips Markdown's quote marks, and yields `FENCE` for each fence. */
export function* linesWithText(texts: Iterable<string>): Generator<Line | typeof FENCE> {
  let number = 0;
  for (const written of texts) {
    number++;
    if (written === '' || isSkipped(written)) continue;
    let text = written.trimEnd().replace(MARGIN, spaces);
    if (FENCE_BEFORE.test(text)) {
      text = text.replace(FENCE_BEFORE, spaces);
      yield FENCE;
    }
    // Chat programs let a fence share its line with the text.
    const endsInFence = text.endsWith('```');
    if (endsInFence) text = text.slice(0, -3);
    if (!isSkipped(text)) yield { text, number };
    if (endsInFence) yield FENCE;
  }
}

import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Token } from '../../../common/core/text.ts';
import type { Ignored, ImportFault } from './reading.ts';

/** A line that says something, from its first character, and the words of the comment at its end. */
export interface Line extends Token {
  readonly remark: string;
}

/** `Ladder #1`, `=#fff` and `http://` start no comment, and `;`, `%` and `--` do so only before words that fill a line. */
const COMMENT_START = /\/\*|(?<!:)\/\/|(?<!=)#(?!\d)|(?<!\p{L} ?|=)#|^\s*(?:;+|%+|--)(?= *\p{L})/gu;

/** Parts a text into its comments and the lines that are left. Columns stay as they are in the file. */
export function splitComments(text: string): Result<{ lines: Line[]; comments: Ignored[] }, ImportFault> {
  const lines: Line[] = [];
  const comments: Ignored[] = [];
  let inBlock = false;
  for (const [index, whole] of text.split('\n').entries()) {
    let [kept, remark] = ['', ''];
    while (kept.length < whole.length) {
      COMMENT_START.lastIndex = kept.length;
      const opening: RegExpExecArray | null = inBlock ? null : COMMENT_START.exec(whole);
      const start = inBlock ? 0 : (opening?.index ?? whole.length);
      kept += whole.slice(kept.length, start);
      if (start === whole.length) break;
      const block: boolean = inBlock || opening?.[0] === '/*';
      const close: number = block ? whole.indexOf('*/', inBlock ? 0 : start + 2) : -1;
      remark = whole.slice(start, close < 0 ? undefined : close + 2);
      if (!inBlock)
        comments.push({ what: 'comment', text: remark.trim(), at: { line: index + 1, column: start + 1 } });
      inBlock = block && close < 0;
      kept += ' '.repeat(remark.length);
    }
    const said = kept.trim();
    if (said !== '') lines.push({ text: said, line: index + 1, column: kept.search(/\S/) + 1, remark });
  }
  return inBlock ? failure({ kind: 'open-comment', at: comments.at(-1)?.at }) : success({ lines, comments });
}

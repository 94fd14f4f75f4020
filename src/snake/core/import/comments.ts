import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Token } from '../../../common/core/text.ts';
import type { Ignored, ImportFault } from './reading.ts';
import { labelOf, wordsOf } from './vocabulary.ts';

/** A line that says something, from its first character, and the words of the comment at its end. */
export interface Line extends Token {
  readonly remark: string;
}

/**
 * `Ladder #1`, `=#fff`, `http://` and a spreadsheet's `#REF!,22` start no comment, and `;`, `%` and `--` do so only before
 * words that fill a line.
 */
const COMMENT_START =
  /\/\*|(?<!:)\/\/|(?:(?<!=)#(?!\d)|(?<!\p{L} ?|=)#)(?!(?:N\/A|[A-Z/0]+[!?])[\s,;]+\d)|^\s*(?:;+|%+|--)(?= *\p{L})/gu;

/** Longer lines are not searched for a remark. */
const LONGEST_REMARKED = 200;

/** What may follow a pair, even a mistyped one: brackets with no more than one number, or a semicolon or a dash and then no number. */
const AFTERWORD =
  /(?<=(?:\d[^\d()]{1,12}|^[a-z] )\d{1,5}\)? +)(?:\([^\d()]*(?:\d+[^\d()]*)?\)|(?:;|--?) [^\d]*)$/;

/** Parts a remark from the pair before it. A label stays in the line if it is one of two words, as in `(long snake)`. */
function splitAfterword(line: string): { said: string; afterword?: RegExpExecArray } {
  const afterword = line.length <= LONGEST_REMARKED ? AFTERWORD.exec(line) : null;
  if (!afterword || !/\p{L}{3}/u.test(afterword[0]) || labelOf(afterword[0])) return { said: line };
  const words = wordsOf(afterword[0]);
  const labels = words.length === 2 ? words.filter((word) => word.length > 4 && labelOf(word)) : [];
  return { said: line.slice(0, afterword.index) + labels.join(' '), afterword };
}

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
    const { said, afterword } = splitAfterword(kept.trimEnd());
    if (afterword)
      comments.push({
        what: 'comment',
        text: afterword[0],
        at: { line: index + 1, column: afterword.index + 1 },
      });
    if (said !== '')
      lines.push({ text: said.trim(), line: index + 1, column: kept.search(/\S/) + 1, remark });
  }
  return inBlock ? failure({ kind: 'open-comment', at: comments.at(-1)?.at }) : success({ lines, comments });
}

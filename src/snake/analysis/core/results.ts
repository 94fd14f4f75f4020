import { failure, type Result, success } from '../../../common/core/result.ts';
import { splitLines } from '../../../common/core/text.ts';

/** The most turns that a result may have. */
export const LONGEST_RESULT = 100_000;

/** The words, in English and German, that label a spreadsheet's summing-up. */
const SUMMARY =
  /^(totals?|subtotal|sum|mean|average|avg|median|minimum|maximum|ø|\w*summe|(ins)?gesamt\w*|mittelwert|(klassen)?(durch)?schnitt)$/;
/** The words that such a label may have besides, as in "Class average" or "Total number of rounds". */
const FILLER =
  /^(class|grand|overall|of|all|the|per|number|length|(round|turn|move|game|result|team|group|table)s?|klasse|der|aller|pro|runden|züge|spiele?)$/;

/** The lengths of games that were played, by a class or by the computer. */
export interface PlayedGames {
  readonly games: number;
  /** How many games took each number of rounds. It may leave out the longest. */
  readonly counts: readonly number[];
}

/** Why a class's results cannot be read. A line is `unclear` if one of its numbers may not be a result. */
export interface ResultsFault {
  readonly kind: 'not-length' | 'unclear';
  readonly line: number;
  readonly text: string;
}

/** Tells whether a line labels a number as a total or an average. A team's name, such as Mean Machine, does not. */
function sumsUp(line: string): boolean {
  return line
    .toLowerCase()
    .split(/[\d\t,;|]+/)
    .map((label) => label.match(/\p{L}+/gu)?.filter((word) => !FILLER.test(word)) ?? [])
    .some((words) => words.length > 0 && words.every((word) => SUMMARY.test(word)));
}

/** Reads the lengths of games as they are typed or pasted from a spreadsheet. Headings and names are passed over. */
export function parseResults(text: string): Result<PlayedGames, ResultsFault> {
  const rows = splitLines(text.normalize('NFKC'))
    .map((content, index) => ({
      line: index + 1,
      text: content.trim(),
      numbers: content.split(/[\s,;:|"]+/).filter((word) => /\d/.test(word)),
    }))
    .filter(({ numbers }) => numbers.length > 0);
  const numbered =
    rows.length > 1 &&
    rows.every(({ numbers }, index) => numbers.length > 1 && Number(numbers[0]) === index + 1);
  const counts: number[] = [];
  let games = 0;
  for (const { line, text, numbers } of rows) {
    if (numbered || sumsUp(text) || (numbers.length > 1 && /\p{L} \d/u.test(text)))
      return failure({ kind: 'unclear', line, text });
    for (const word of numbers) {
      const length = /^\d+(\.0*)?$/.test(word) ? Number(word) : 0;
      if (length < 1 || length > LONGEST_RESULT) return failure({ kind: 'not-length', line, text: word });
      counts[length] = (counts[length] ?? 0) + 1;
      games++;
    }
  }
  return success({ games, counts: Array.from(counts, (count = 0) => count) });
}

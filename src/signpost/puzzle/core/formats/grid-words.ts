import { groupByLine, type Token, tokenize } from '../../../../common/core/text.ts';
import { COMPASS, NONE } from '../grid.ts';
import { MAX_WORDS } from './faults.ts';
import type { WrittenSquare } from './squares.ts';

/** The characters for each direction, clockwise from north. */
const ARROWS = [
  '↑⇑⬆⇧⇡⭡🡑🡡🡩🡱🡹🢁🠉▲',
  '↗⇗⬈⬀➚➶➹⭧🡕🡥🡭🡵🡽🢅◥',
  '→⇒➡⇨⇢⭢🡒🡢🡪🡲🡺🢂🠊▶►⮕➔➙➜➝➞➤⟶⟹',
  '↘⇘⬊⬂➘➴➷⭨🡖🡦🡮🡶🡾🢆◢',
  '↓⇓⬇⇩⇣⭣🡓🡣🡫🡳🡻🢃🠋▼',
  '↙⇙⬋⬃⭩🡗🡧🡯🡷🡿🢇◣',
  '←⇐⬅⇦⇠⭠🡐🡠🡨🡰🡸🢀🠈◀◄⟵⟸',
  '↖⇖⬉⬁⭦🡔🡤🡬🡴🡼🢄◤',
];
const STARS = '*★☆⭐🌟✩✪✭✮✯✰✱✳✶⋆∗＊';

/** An arrow character with its number, a number, a star, or a run of anything else. */
const PIECE = new RegExp(
  `\\d*[${ARROWS.join('')}][\ufe0e\ufe0f]?|\\d+|[${STARS}][\ufe0e\ufe0f]?|[^\\d${ARROWS.join('')}${STARS}]+`,
  'gu',
);
const ARROW = new RegExp(`[${ARROWS.join('')}]`, 'u');

/** What each mark beside a number means: a direction, or none for a star. */
const MARKS = new Map<string, number>([
  ...COMPASS.map((point, arrow) => [point, arrow] as const),
  ...ARROWS.flatMap((marks, arrow) => [...marks].map((mark) => [mark, arrow] as const)),
  ...[...STARS].map((mark) => [mark, NONE] as const),
]);

/** Tells whether a text has more words than any grid, without splitting it. */
export function hasTooManyWords(text: string): boolean {
  let count = 0;
  for (const _ of text.matchAll(/[^\s\u0085\u200b,;"|]+/g)) if (++count > MAX_WORDS) return true;
  return false;
}

/** Splits a text into rows of words. What spreadsheets and Markdown put between and round cells counts as space. */
export function rowsOf(text: string): Token[][] {
  return groupByLine(tokenize(text.replace(/[,;"|]/g, ' ')));
}

/** Splits a word into a pattern's matches, which must cover it. */
export function splitWord({ text, line, column }: Token, pattern: RegExp): Token[] {
  let next = column;
  return Array.from(text.matchAll(pattern), ([piece]) => {
    const token = { text: piece, line, column: next };
    next += [...piece].length;
    return token;
  });
}

/** Splits a word such as `1→↓↓` into its squares. One that is a square, or has no arrow character, stays whole. */
export function piecesOf(token: Token): Token[] {
  return readSquare(token) || !ARROW.test(token.text) ? [token] : splitWord(token, PIECE);
}

/** Reads one square, such as `12se`, `↘`, `25` or `25*`. A star alone has neither given nor arrow. */
export function readSquare(token: Token): WrittenSquare | null {
  const text = token.text.replace(/[\ufe0e\ufe0f]/g, '');
  // Only a symbol may come before its number: `E3` is more likely a title.
  const match = /^(\d*)(\D{0,2})$/.exec(text) ?? /^(?=[^\da-z]{1,2}(\d+)$)(\D+)/i.exec(text);
  if (!match || text === '') return null;
  const arrow = match[2] === '' ? NONE : MARKS.get(match[2].toUpperCase());
  return arrow === undefined ? null : { given: match[1], arrow, at: token };
}

import { isLadder } from '../../board/core/board.ts';
import { parseDraft } from '../../board/core/board-file.ts';
import { linesOf } from './comments.ts';
import { extentOf } from './extent.ts';
import { USUAL_SIDE } from './find-side.ts';
import { Findings, Refusal, refuse } from './findings.ts';
import { LineReader, type Lone } from './line-reader.ts';
import { addMatrix, findMatrix } from './matrix.ts';
import type { Cell, Reading } from './reading.ts';

/** A first pair with a number above this is a jump, not rows and columns that differ. */
const LONGEST_OBLONG = 20;

/** Counts the last lines that are no part of the board: an end mark, or after two lists the players, with their count. */
function countClosingLines(lines: readonly Cell[]): number {
  if (lines.length > 1 && /^(?:0[ ,]+0|-1(?:[ ,]+-1)?|end|ende|eof)$/i.test(lines[lines.length - 1].text))
    return 1;
  const counts = lines.filter(({ text }) => /^\d+$/.test(text));
  if (counts.length < 3) return 0;
  const names = lines.slice(lines.indexOf(counts[counts.length - 1]) + 1).map(({ text }) => text);
  if (names.length === 0 || !names.every((name) => /^(?:\D+|player ?\d)$/i.test(name))) return 0;
  return [names.length, names[0].split(/[\s,]+/).length].includes(Number(counts.at(-1)?.text))
    ? names.length + 1
    : 0;
}

/** Takes two plain numbers that open a file out of the jumps, if they are its rows and columns, or counts that are right. */
function explainFirstPair(found: Findings, lones: Lone[], lines: readonly Cell[]): void {
  const [first, ...rest] = found.jumps;
  const [written, ...others] = lines.filter(
    ({ at, text }) => first && at.line >= first.at.line && /\d/.test(text),
  );
  if (
    !first ||
    written?.at.line !== first.at.line ||
    first.label ||
    !/^\d+(?:[\s,;]+\d+){1,2}[,;]*$/.test(written.text)
  )
    return;
  const { from, to, at } = first;
  const { highest } = extentOf(rest);
  const [long, fits, sized] = [Math.max(from, to), highest <= from * to, lones[0]?.index === 0];
  const oblong = !sized && fits && long <= LONGEST_OBLONG && long <= 2 * Math.min(from, to);
  const areLists =
    from * to > 0 &&
    rest.length === from + to &&
    rest.every((jump, index) => (isLadder(jump) === isLadder(rest[0])) === index < from);
  const alone =
    lones.length === 0 || (lones.length === 1 && (lones[0].at.line === at.line || lones[0].value === 1));
  const apart =
    rest.length > 0 &&
    long <= LONGEST_OBLONG &&
    others.every(({ text }) => text.replace(/\d+/g, '0') !== written.text.replace(/\d+/g, '0'));

  if (areLists && alone && (sized || (!fits && found.sizes.length === 0)))
    lones.push({ value: from, index: 1, at }, { value: to, index: 1 + from, at });
  else if (sized && alone && from === lones[0].value && to === rest.length)
    found.addGrid(lones.splice(0)[0].value, from, at);
  else if (sized || (found.sizes.length > 0 && from !== to)) return;
  else if (from !== to && !oblong && to === rest.length && highest > (from - 2) ** 2 && highest <= from ** 2)
    found.sizes.push({ meaning: 'side', value: from, at });
  else if (from === to || apart) found.addGrid(from, to, at);
  else if (oblong) found.addGrid(from, to, at, written === lines[0] ? 'first-line' : 'later-line');
  else return;
  found.jumps.shift();
  lones.splice(0, lones.length, ...lones.map((lone) => ({ ...lone, index: Math.max(0, lone.index - 1) })));
}

/** Explains each number that stands alone: the first may be the size or the number of cases, and the rest count lists. */
function explainLones(found: Findings, lones: readonly Lone[]): void {
  const lists = lones.map((lone, place) => ({
    ...lone,
    length: (lones[place + 1]?.index ?? found.jumps.length) - lone.index,
  }));
  const [first, second] = lists;
  const opens =
    first?.index === 0 &&
    (second ? first.length === 0 && first.value > 0 : found.sizes.length === 0 || first.length === 0);
  const twice = opens && second?.value === first.value && second.length !== second.value && second.value > 1;
  lists.splice(0, twice ? 2 : Number(opens));
  const [wrong, next] = lists.filter(({ value, length }) => value !== length || found.jumps.length === 0);
  if (first?.index > 0 && !wrong) refuse('unpaired', { text: String(first.value), at: first.at });
  if (next && wrong === first) refuse('unpaired', { text: String(next.value), at: next.at });
  if (wrong)
    throw new Refusal({ kind: 'wrong-count', stated: wrong.value, found: wrong.length, at: wrong.at });
  const contest = opens && lists.length === 2 * first.value;
  if (contest && first.value > 1) throw new Refusal({ kind: 'several-boards', at: lists[2].at });
  if (opens && !contest)
    found.sizes.unshift({ meaning: twice ? 'side' : 'bare', value: first.value, at: first.at });
  if (lists.length >= 2) found.sizes.push({ meaning: 'usual', value: USUAL_SIDE });
}

/** Refuses a file whose lines each hold four numbers, none above the side: those are rows and columns. */
function refuseCoordinates({ jumps, sizes }: Findings, lines: readonly Cell[]): void {
  const side = sizes.find(({ meaning }) => meaning !== 'squares')?.value ?? USUAL_SIDE;
  const inFours = jumps.every(
    ({ at }, index) => at.line === jumps[index ^ 1]?.at.line && at.line !== jumps[index + 2]?.at.line,
  );
  const line = lines.find(({ at }) => at.line === jumps[0]?.at.line);
  if (line && inFours && !/\d ?(?:[-–:=>→]|to )/.test(line.text) && extentOf(jumps).highest <= side)
    refuse('coordinates', line);
}

/** Explains the numbers that have no name, once all of some lines have been read. */
export function explainNumbers(lines: readonly Cell[], reader: LineReader, found: Findings): void {
  reader.close();
  explainFirstPair(found, reader.lones, lines);
  explainLones(found, reader.lones);
  refuseCoordinates(found, lines);
}

/** Reads lines of text, and the matrix that may end them. */
function readLines(lines: readonly Cell[], found: Findings): 'text' | 'matrix' {
  const [matrix, reader] = [findMatrix(lines), new LineReader(found)];
  const end = lines.length - (matrix.length || countClosingLines(lines));
  for (const line of lines.slice(0, end)) reader.read(line);
  explainNumbers(lines, reader, found);
  if (matrix.length > 0) addMatrix(matrix, found);
  else for (const line of lines.slice(end)) found.ignored.push({ what: 'text', ...line });
  return matrix.length > 0 ? 'matrix' : 'text';
}

/** Reads a legal board in our own format, however it is laid out in lines. */
function readOwn(text: string): Reading | null {
  if (/[^\d\s]/.test(text)) return null;
  const { board, starts, faults } = parseDraft(new TextEncoder().encode(text));
  if (!board || faults.length > 0) return null;
  const jumps = board.jumps.map((jump, index) => ({ ...jump, at: starts[index] }));
  const at = { line: text.slice(0, text.search(/\S/)).split('\n').length, column: 1 };
  return {
    kind: 'text',
    sizes: [{ meaning: 'bare', value: board.columns, at }],
    jumps,
    actions: [],
    ignored: [],
  };
}

/** Reads plain text. A legal board of ours is taken as it is, unless its lines show that some numbers are counts. */
export function readText(text: string): Reading {
  const [found, own] = [new Findings(), readOwn(text)];
  const glued = /^L\d+ \d+$/m.test(text) && /^S\d+ \d+$/m.test(text);
  const plain = (glued ? text.replace(/^[LS](?=\d)/gm, '$& ') : text)
    .replaceAll('🐍', 'S ')
    .replaceAll('🪜', 'L ')
    .replace(/^.*;.*$/gm, (row) => row.replace(/(?<=\d),00?\b/g, '.0'));
  try {
    const reading = found.finish(readLines(linesOf(plain, found), found));
    if (reading.jumps.length === 0 && reading.ignored.some(({ what }) => what === 'title' || what === 'text'))
      throw new Refusal({ kind: 'unknown' });
    return own && reading.jumps.length >= own.jumps.length ? own : reading;
  } catch (error) {
    if (own && error instanceof Refusal) return own;
    throw error;
  }
}

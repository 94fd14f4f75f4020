import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Place } from '../../../common/core/text.ts';
import type { Line } from './comments.ts';
import { CROSS, type Figure, type Phrase, phrasesOf } from './phrases.ts';
import type { Ignored, ImportFault, Label, SizeClaim } from './reading.ts';
import { isSize, meaningOf, meaningOfWord, wordsOf } from './vocabulary.ts';

/** Two numbers. A `plain` pair has no word or arrow, so it may also be a size or two counts. */
export interface Pair {
  readonly kind: 'pair';
  readonly from: number;
  readonly to: number;
  readonly label?: Label;
  readonly plain: boolean;
  /** Whether its own words name both ends, so that no header turns it round. */
  readonly directed: boolean;
  /** What stands between the numbers, without spaces. */
  readonly mark: string;
  readonly at: Place;
}

/** A number that stands alone: a size or a count. */
export interface Lone {
  readonly kind: 'lone';
  readonly value: number;
  readonly at: Place;
}

/** The start of a list, such as `Ladders:`, `SNAKES=3` or `to from`. */
export interface Heading {
  readonly kind: 'heading';
  readonly label?: Label;
  readonly count?: number;
  readonly reversed?: boolean;
  readonly at: Place;
}

/** One thing that a line of plain text says. */
export type Statement =
  Pair | Lone | Heading | ({ readonly kind: 'size' } & SizeClaim) | ({ readonly kind: 'ignored' } & Ignored);

type Statements = Result<Statement[], ImportFault>;

/** What has been read before a line. */
export interface Progress {
  readonly numbers: boolean;
  readonly pairs: number;
}

/** A name that ends in its only `:` or `=`. */
const KEY = /^[^:=]+[:=][\s"']*$/;
const GRID = /(?<!\d)(\d+) ?(?:[x×]|by) ?(\d+)/i;
const DATE = /(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})/g;

/** Gives the place of a line. */
function placeOf({ line, column }: Line): Place {
  return { line, column };
}

/** Passes over a line, or a part of it. */
function ignore(what: Ignored['what'], line: Line, text = line.text): Statement {
  return { kind: 'ignored', what, text, at: placeOf(line) };
}

/** Refuses a line. */
function refuse(kind: 'not-jump' | 'unpaired', line: Line): Statements {
  return failure({ kind, text: line.text, at: placeOf(line) });
}

/** Gives the size that two numbers make. */
export function gridOf(rows: number, columns: number, at: Place, mayBeJump = false): Statement[] {
  return [
    { kind: 'size', meaning: 'rows', value: rows, at, mayBeJump },
    { kind: 'size', meaning: 'columns', value: columns, at, mayBeJump },
  ];
}

/** Finds the ends that some words name, in order. A snake starts at its top. */
function endsIn(text: string, label?: Label): ('from' | 'to')[] {
  return wordsOf(text).flatMap((word) => {
    if (label === 'snake' && (word === 'top' || word === 'bottom')) return word === 'top' ? 'from' : 'to';
    const meaning = meaningOfWord(word);
    return meaning === 'from' || meaning === 'to' ? meaning : [];
  });
}

/** Reads a name whose words all speak of jumps, with its label if it has just one. */
function jumpName(name: string): { label?: Label } | undefined {
  const meanings = new Set(wordsOf(name).map(meaningOfWord));
  const labels = (['ladder', 'snake'] as const).filter((label) => meanings.has(label));
  if (labels.length === 0 && !meanings.has('jumps') && !meanings.has('from') && !meanings.has('to'))
    return undefined;
  if (
    [...meanings].some(
      (meaning) =>
        meaning === undefined || meaning === 'setting' || (isSize(meaning) && meaning !== 'squares'),
    )
  )
    return undefined;
  return { label: labels.length === 1 ? labels[0] : undefined };
}

/** Pairs up an even number of figures. Words that name only one end show a list of starts or of ends, which is refused. */
function pairUp(figures: readonly Figure[], label: Label | undefined, line: Line): Statements {
  const wordy = /[^\d\s,;]/.test(line.text);
  const pairs: Statement[] = [];
  for (let index = 0; index < figures.length; index += 2) {
    const [first, second] = [figures[index], figures[index + 1]];
    const ends = wordy ? endsIn(`${first.before} ${second.before.replace(/[>→]/, ' to ')}`, label) : [];
    const halfNamed = ends.length === 1 && (ends[0] === 'from' || endsIn(first.before).length === 1);
    if (halfNamed || CROSS.test(second.before)) return refuse('not-jump', line);
    const [from, to] = ends[0] === 'to' && ends[1] === 'from' ? [second, first] : [first, second];
    pairs.push({
      kind: 'pair',
      from: from.value,
      to: to.value,
      label,
      plain: !wordy,
      directed: ends.length > 1,
      mark: second.before.trim(),
      at: first.at,
    });
  }
  return success(pairs);
}

/** Reads numbers that are jumps. An odd one at the front may be a size, a count, or the number of the line. */
function readJumps({ name, figures }: Phrase, line: Line, progress: Progress): Statements {
  const named = jumpName(name);
  const label = named?.label;
  if (figures.length % 2 === 0) return pairUp(figures, label, line);

  const [{ value, at, before }, ...rest] = figures;
  const marked = rest.length > 0 && (/[.:=)\]]/.test(rest[0].before) || /[\p{L}#]$/u.test(before.slice(-1)));
  if (marked && rest.length === 2 && value <= progress.pairs + 1) return pairUp(rest, label, line);
  const counts = rest.length === 0 || (rest.length > 2 && rest.length === 2 * value);
  if (!counts && (named || progress.numbers)) return refuse('unpaired', line);
  const pairs = pairUp(rest, label, line);
  const head: Statement = named ? { kind: 'heading', label, count: value, at } : { kind: 'lone', value, at };
  return pairs.ok ? success([head, ...pairs.value]) : pairs;
}

/** Reads a phrase as a size, as jumps, or as a setting that cannot hide a jump. */
function readPhrase(phrase: Phrase, line: Line, progress: Progress): Statements {
  const { name, figures } = phrase;
  const [{ value, at }, second] = figures;
  const words = wordsOf(name);
  const alone = line.remark !== '' && words.length === 0 && figures.length === 1;
  const meaning = meaningOf(alone ? line.remark : name);
  const crossed = figures.length === 2 && CROSS.test(second.before);
  const ofJumps = words.length === 0 || jumpName(name) !== undefined;
  if (isSize(meaning) && figures.length === 1) return success([{ kind: 'size', meaning, value, at }]);
  // Among jumps, `15 x5` is a typing mistake.
  const mayBeSize = progress.pairs === 0 || value === second?.value;
  const grid = crossed
    ? (ofJumps && mayBeSize) || isSize(meaning)
    : meaning === 'size' || /^rows? col/.test(words.join(' '));
  if (grid && figures.length === 2) return success(gridOf(value, second.value, at));

  const limit = figures.length === 1 && (endsIn(name).length > 0 || words.includes('max'));
  if (ofJumps && !limit) return readJumps(phrase, line, progress);
  const keyed = KEY.test(name) && (words.join('').length > 2 || words[0] === 'm');
  const harmless =
    (figures.length === 1 || crossed) && (ofJumps ? !jumpName(name)?.label || words.includes('max') : keyed);
  if (meaning !== 'setting' && !(harmless && (keyed || words[0] === 'start')))
    return refuse('not-jump', line);
  const text = figures.map((figure) => `${figure.before}${figure.value}`).join('');
  return success([ignore('setting', line, text.replace(/^[\s,;]+/, ''))]);
}

/** Reads a line without numbers: a heading, a header, a setting, a title or a sentence, but no stray word. */
function readWords(line: Line, progress: Progress): Statements {
  const { text } = line;
  const at = placeOf(line);
  if (!/\p{L}/u.test(text))
    return /^[\s,;()[\]{}|:+*=_`~-]*$/.test(text) ? success([]) : refuse('not-jump', line);
  const named = jumpName(text.replace(/\b(?:none|keine)$/i, ''));
  if (named) {
    const heading: Heading = {
      kind: 'heading',
      ...named,
      reversed: endsIn(text, named.label).join() === 'to,from',
      at,
    };
    return success(
      named.label ? [heading] : [heading, ignore(endsIn(text).length > 0 ? 'header' : 'title', line)],
    );
  }
  const [key, value] = text.split(/[:=]/, 2);
  const meaning = meaningOf(key);
  if (value && (jumpName(key)?.label || meaning === 'side' || meaning === 'rows' || meaning === 'columns'))
    return failure({ kind: 'not-integer', text: value.trim(), at });
  if ((value || text.endsWith('=')) && key.trim().length > 1) return success([ignore('setting', line)]);
  if (/^\[.*\]$|:$/.test(text)) return success([{ kind: 'heading', at }, ignore('header', line)]);
  if (!progress.numbers && /\p{L}{2}/u.test(text)) return success([ignore('title', line)]);
  const sentence = wordsOf(text).filter((word) => word.length > 1).length > 1 && /\p{L}{3}/u.test(text);
  return sentence ? success([{ kind: 'heading', at }, ignore('text', line)]) : refuse('not-jump', line);
}

/** Reads a line with numbers as a title or a setting, if it is too far from a jump to be one with a typing mistake. */
function readAside(line: Line, progress: Progress): Statement[] | undefined {
  if (!progress.numbers && /^(?:board [12]|my (?:board|game) \d+)$/i.test(line.text))
    return [ignore('title', line)];
  const [key, ...values] = line.text.split(/[:=]/, 3);
  const words = wordsOf(key);
  const meanings = words.map(meaningOfWord);
  if (meanings.includes('ladder') !== meanings.includes('snake')) {
    if (words.length < 3 || /^\P{L}/u.test(key) || meanings[0]) return undefined;
  }
  const numbers =
    line.text
      .replace(DATE, '')
      .replace(GRID, '')
      .match(/\d+(?:\.\d+)*/g)?.length ?? 0;
  if (meanings.includes('setting') && values.length === 1) return [ignore('setting', line)];
  const strange = words.some(
    (word, index) => word.length > 2 && (meanings[index] ?? 'setting') === 'setting',
  );
  if (!strange || numbers > 1 || values.length > 1) return undefined;
  if (values.length === 1) return [ignore('setting', line)];

  const grid = GRID.exec(line.text);
  if (progress.numbers || (/^\d/.test(line.text) && !grid)) return undefined;
  const size = grid ? gridOf(Number(grid[1]), Number(grid[2]), placeOf(line)) : [];
  return [ignore(words.length === 1 && !grid ? 'setting' : 'title', line), ...size];
}

/** Reads one line of plain text. */
export function statementsOf(line: Line, progress: Progress): Statements {
  if (!/\d/.test(line.text)) return readWords(line, progress);
  const aside = /\p{L}/u.test(line.text) ? readAside(line, progress) : undefined;
  if (aside) return success(aside);
  const phrases = phrasesOf(line);
  if (!phrases.ok) return phrases;
  const statements: Statement[][] = [];
  for (const phrase of phrases.value) {
    const read = readPhrase(phrase, line, progress);
    if (!read.ok) return read;
    statements.push(read.value);
  }
  return success(statements.flat());
}

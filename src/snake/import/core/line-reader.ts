import type { Place } from '../../../common/core/text.ts';
import { type End, type Findings, integerOf, refuse } from './findings.ts';
import { type Part, type Phrase, parsePhrase, squaresOf } from './phrase.ts';
import type { Cell, Label } from './reading.ts';
import { isSize, type Meaning } from './vocabulary.ts';

/** One statement of a line's shape: a size, a setting, a jump with named ends, or pairs with or without a label. */
const STATEMENT =
  /(z?nxnz?$|znn$|^nz|(?<=^nz)nz|zn(?:z$)?)|([s?]n(?!n))|(J?e?nenJ?$|J?e?nen)|nJn$|J?(?:nn)+(?:J$)?/y;

/** A bullet, or the number of an item before its pair, as in `1. 3 22` and `Ladder 1: 3 22`. */
const ITEM_MARK = /^[-*+•] |^\d+[.)] (?=\D*\d+\D+\d)|(?<=^\p{L}{1,12} ?)#?\d+(?= ?[:=] ?\D*\d+\D+\d+\D*$)/u;

/** A number that stands alone, and how many jumps came before it. */
export interface Lone {
  readonly value: number;
  readonly index: number;
  readonly at: Place;
}

/** What the lines above say of the pairs below. Under an `unknown` heading they may be anything. */
interface Heading {
  readonly label?: Label;
  readonly ends?: readonly Meaning[];
  readonly unknown?: Cell;
  /** If it is a count: how many jumps came before it. */
  readonly countedAt?: number;
}

/** Reads sizes, jumps, headings and settings, a line at a time. */
export class LineReader {
  readonly lones: Lone[] = [];
  heading: Heading = {};
  readonly #found: Findings;
  /** An end whose partner is on the next line, as in TOML. */
  #half?: { end: End; line: Cell };

  /** Makes a reader that adds to these findings. */
  constructor(found: Findings) {
    this.#found = found;
  }

  /** Uses every number of a line, or passes over it, or refuses it. */
  read(whole: Cell): void {
    const found = this.#found;
    const text = whole.text.replace(ITEM_MARK, (mark) =>
      Number(mark.replace(/\D/g, '')) > found.jumps.length + 1 ? mark : ' '.repeat(mark.length),
    );
    const phrase = parsePhrase({ text, at: whole.at });
    const { shape, parts } = phrase;
    if (shape !== 'en') this.close();
    if (shape === 'en') this.#readHalf(parts, whole);
    else if (!shape.includes('n')) this.#readHeading(phrase, whole);
    else if (/^(?:Jn|nJ)$/.test(shape)) this.#readCount(parts[shape.indexOf('J')], parts[shape.indexOf('n')]);
    else if (/^[^n]*[s?]/.test(shape) && !/^(?:[sz?]n)*zn(?:[sz?]n)*$/.test(shape))
      this.#readOther(phrase, whole);
    else this.#readStatements(phrase, whole);
  }

  /** Reads a line of sizes and jumps. Only a file's first number may stand alone beside pairs. */
  #readStatements({ shape, parts }: Phrase, whole: Cell): void {
    const found = this.#found;
    const opens = found.jumps.length + found.sizes.length + this.lones.length === 0;
    const lone = shape === 'n' || (opens && /^n(?:nn)+$/.test(shape));
    if (lone) this.lones.push({ value: integerOf(parts[0]), index: found.jumps.length, at: whole.at });
    if (lone && opens) this.heading = { ...this.heading, unknown: undefined };
    if (/^J?e?nnenn/.test(shape)) refuse('coordinates', whole);
    for (let index = lone ? 1 : 0; index < shape.length; ) {
      STATEMENT.lastIndex = index;
      const match = STATEMENT.exec(shape) ?? refuse(/^J?n+$/.test(shape) ? 'unpaired' : 'not-jump', whole);
      const taken = parts.slice(index, index + match[0].length);
      const numbers = taken.filter((_, place) => match[0][place] === 'n');
      if (match[1]) this.#readSize(taken, numbers);
      else if (match[2])
        found.passOver(
          'setting',
          { text: `${taken[0].text} ${taken[1].text}`, at: taken[0].at },
          match[2][0] === 's',
        );
      else this.#readJumps(taken, numbers, Boolean(match[3]), whole);
      index += match[0].length;
    }
  }

  /** Refuses an end that still waits for its partner. */
  close(): void {
    if (this.#half) refuse('unpaired', this.#half.line);
  }

  /** Reads `head = 33`. Outside a list of jumps, `start = 1` is the usual rule. */
  #readHalf([name, number]: readonly Part[], line: Cell): void {
    const [end, half] = [{ meaning: name.meaning, square: integerOf(number) }, this.#half];
    const label = name.label ?? this.heading.label;
    const isRule = !half && !label && name.meaning === 'from' && end.square <= 1;
    if (isRule) this.#found.passOver('setting', line, true);
    else if (this.heading.unknown) refuse('not-list', this.heading.unknown);
    else if (half) this.#found.addEnds([half.end, end], label, half.line);
    this.#half = half || isRule ? undefined : { end, line };
  }

  /** Reads a line without numbers. Unless it is a title or a setting, it is taken to head what follows. */
  #readHeading({ shape, parts }: Phrase, line: Cell): void {
    const ends = shape.endsWith('ee') ? parts.slice(-2).map(({ meaning }) => meaning) : undefined;
    const opens = this.#found.jumps.length + this.#found.sizes.length + this.lones.length === 0;
    if (shape === 'z?' && /^(?:side|rows|columns)$/.test(parts[0].meaning)) refuse('not-integer', parts[1]);
    if (/^J+(?:ee)?$/.test(shape))
      this.heading = { label: shape.startsWith('JJ') ? undefined : parts[0].label, ends };
    else if (shape === 'ee') this.heading = { label: parts[0].label ?? this.heading.label, ends };
    else if (!/^z*$/.test(shape) || parts[0]?.meaning === 'squares') {
      const isSetting = /[:=] *\S|=$/.test(line.text);
      this.#found.passOver(isSetting ? 'setting' : opens ? 'title' : 'text', line);
      if (!isSetting && (!opens || /[:\]]$/.test(line.text))) this.heading = { unknown: line };
    }
  }

  /** Reads `LADDERS=2`, which also heads its list. Two counts in a row head nothing. */
  #readCount({ label, at }: Part, number: Part): void {
    const { counts, jumps } = this.#found;
    const waiting = this.heading.countedAt === jumps.length && counts.at(-1)?.value !== 0;
    counts.push({ label, value: integerOf(number), at });
    this.heading = { label: waiting ? undefined : label, countedAt: jumps.length };
  }

  /** Passes over a title or a setting that has numbers. A title such as `Our 7x7 board` gives the size. */
  #readOther({ shape, parts }: Phrase, line: Cell): void {
    const isSetting = shape[0] === 's' || /[:=]/.test(line.text);
    if (!isSetting && /^[^n]*nxn[^n]*$/.test(shape))
      this.#readSize(
        [],
        parts.filter((_, index) => shape[index] === 'n'),
      );
    else
      this.#found.passOver(
        isSetting ? 'setting' : this.#found.jumps.length > 0 ? 'text' : 'title',
        line,
        shape[0] === 's',
      );
  }

  /** Reads one size, or rows and columns. */
  #readSize(parts: readonly Part[], numbers: readonly Part[]): void {
    const [value, columns] = numbers.map(integerOf);
    const { at } = parts[0] ?? numbers[0];
    const meaning = parts
      .map((part) => part.meaning)
      .filter(isSize)
      .at(-1);
    if (columns !== undefined) this.#found.addGrid(value, columns, at);
    else if (meaning) this.#found.sizes.push({ meaning, value, at });
    if (this.#found.jumps.length === 0) this.heading = { ...this.heading, unknown: undefined };
  }

  /** Reads pairs, or one jump whose ends are named. */
  #readJumps(parts: readonly Part[], numbers: readonly Part[], named: boolean, line: Cell): void {
    const own = parts.find((part) => part.label)?.label;
    if (this.heading.unknown && !own) refuse('not-list', this.heading.unknown);
    if (own && own !== this.heading.label) this.heading = { ...this.heading, label: undefined };
    const names = named
      ? numbers.map((number) => parts[parts.indexOf(number) - 1]?.meaning)
      : this.heading.ends;
    const squares = squaresOf(numbers, line);
    for (let index = 0; index < squares.length; index += 2) {
      const [first = 'from', second = 'to'] = names ?? [];
      const ends = [
        { meaning: first === 'jumps' ? 'from' : first, square: squares[index] },
        { meaning: second, square: squares[index + 1] },
      ];
      this.#found.addEnds(ends, own ?? this.heading.label, {
        text: line.text,
        at: index === 0 ? parts[0].at : numbers[index].at,
      });
    }
  }
}

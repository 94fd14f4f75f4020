import { MAX_SIDE } from '../../board/core/board.ts';
import { type End, type Findings, integerOf, Refusal, refuse } from './findings.ts';
import { LineReader } from './line-reader.ts';
import { addMatrix, isMatrixRow } from './matrix.ts';
import type { Cell, Label } from './reading.ts';
import { readTiles } from './tiles.ts';
import { cellsOf, type Entry, flatten, type Tree } from './tree.ts';
import { isEnd, isSize, type Sense, senseOf } from './vocabulary.ts';

/** Where a tree stands: in a list of jumps, under a key that is not known, or else among the board's own keys. */
interface Context {
  readonly jumps?: boolean;
  readonly label?: Label;
  readonly unknown?: Cell;
}

/** An entry, with what its key means. */
type Field = Entry & Sense;

/** Reads JSON or YAML. Every key is known and used, or holds no squares, or is refused. */
export class TreeReader {
  readonly #found: Findings;
  /** A large file repeats a few keys. */
  readonly #senses = new Map<string, Sense>();
  /** The map in which each of the board's own keys was first met. */
  readonly #owners = new Map<string, Tree>();

  /** Makes a reader that adds to these findings. */
  constructor(found: Findings) {
    this.#found = found;
  }

  /** Reads a tree and all that is in it. */
  read(tree: Tree, context: Context = {}): void {
    const cells = cellsOf(tree);
    if (tree.kind === 'map') this.#readMap(tree, tree.entries, context);
    else if (context.unknown && (tree.kind === 'value' || cells))
      this.#found.passOver('setting', context.unknown, false, flatten(tree));
    else if (tree.kind === 'value') this.#readText(tree, context);
    else if (cells?.every(({ text }) => !/\d\D+\d/.test(text.replace(/\.0+$/, ''))))
      this.#readText({ text: cells.map(({ text }) => text || '?').join(', '), at: tree.at }, context);
    else this.#readList(tree.items, context);
  }

  /** Looks up a key or a type. */
  #senseOf(name: string): Sense {
    const sense = this.#senses.get(name) ?? senseOf(name);
    this.#senses.set(name, sense);
    return sense;
  }

  /** Reads jumps that are written as in plain text. */
  #readText({ text, at }: Cell, { label }: Context): void {
    const reader = new LineReader(this.#found);
    reader.heading = { label };
    for (const [index, line] of text.split('\n').entries())
      reader.read({ text: line.trim(), at: { ...at, line: at.line + index } });
    reader.close();
    if (reader.lones.length > 0) refuse('unpaired', { text, at });
  }

  /** Reads a matrix, or each item of a list. An item that is a list itself is one pair. */
  #readList(items: readonly Tree[], context: Context): void {
    const rows = items.map(cellsOf);
    if (
      !context.jumps &&
      rows.every((row) => row !== undefined) &&
      rows[0].length > 0 &&
      rows.some(isMatrixRow)
    ) {
      addMatrix(rows, this.#found);
      return;
    }
    for (const [index, item] of items.entries()) {
      if (item.kind === 'list' && !context.unknown) {
        const numbers = flatten(item).match(/\d+(?:\.\d+)?/g)?.length ?? 0;
        if (!rows[index] || numbers > 2)
          refuse(numbers === 4 && context.jumps ? 'coordinates' : 'not-jump', {
            text: flatten(item),
            at: item.at,
          });
      }
      this.read(item, context);
    }
  }

  /** Reads a map: first the jumps that its keys name the ends of, and then its other keys. */
  #readMap(map: Tree, entries: readonly Entry[], context: Context): void {
    const fields = entries.map((entry): Field => ({ ...entry, ...this.#senseOf(entry.key.text) }));
    const isBoard = fields.some(
      ({ meaning }) => meaning === 'jumps' || meaning === 'size' || meaning === 'side',
    );
    const ends = fields.filter(
      ({ meaning, label, key }) =>
        (isEnd(meaning) || /^finish$/i.test(key.text)) && (label || context.jumps || !isBoard),
    );
    const type = fields.find(({ meaning }) => meaning === 'type')?.value;
    const label = (type && this.#senseOf(flatten(type)).label) ?? context.label;
    if (ends.length > 0 && context.unknown && !label && !ends[0].label) {
      this.#found.passOver('setting', context.unknown, false, flatten(map));
      return;
    }
    if (ends.length > 0 && type && !label && this.#senseOf(flatten(type)).meaning !== 'jumps')
      refuse('not-list', { text: flatten(type), at: type.at });
    if (ends.length > 0 && context.label && label !== context.label)
      refuse('not-jump', { text: flatten(map), at: map.at });
    const mixed = ends.length > 2;
    for (const kind of new Set(ends.map((end) => (mixed ? end.label : undefined)))) {
      const pair = ends.filter((end) => !mixed || end.label === kind);
      this.#readEnds(pair, pair[0].label ?? label, map);
    }
    for (const field of fields) {
      if (ends.includes(field) || (field.value === type && ends.length > 0 && !/\d/.test(flatten(type))))
        continue;
      if (ends.length > 0 && context.jumps)
        this.#passOver(field, field.meaning === 'setting' || field.meaning === 'filler');
      else this.#readField(field, map, context);
    }
  }

  /** Reads two ends, or a list of starts beside a list of ends. */
  #readEnds(fields: readonly Field[], label: Label | undefined, map: Tree): void {
    const whole = { text: flatten(map), at: map.at };
    const lists = fields.map(({ key, value, label: own }) => {
      if (value.kind === 'value') return [value];
      return ((own || /s$/i.test(key.text)) && cellsOf(value)) || refuse('coordinates', whole);
    });
    if (lists.some(({ length }) => length !== lists[0].length)) refuse('unpaired', whole);
    for (const index of lists[0].keys()) {
      const ends = fields.map(
        ({ meaning }, side): End => ({
          meaning: isEnd(meaning) ? meaning : 'to',
          square: integerOf(lists[side][index]),
        }),
      );
      this.#found.addEnds(ends, label, whole);
    }
  }

  /** Reads one key of a map by what it means. */
  #readField(field: Field, map: Tree, context: Context): void {
    const { key, value, meaning, label } = field;
    const text = value.kind === 'value' ? value.text : undefined;
    if (/^\d/.test(key.text)) {
      if (context.unknown)
        this.#found.passOver('setting', context.unknown, false, `${key.text}: ${flatten(value)}`);
      else if (value.kind === 'map')
        readTiles({ kind: 'map', entries: [field], at: key.at }, this.#found, context.label);
      else if (text === undefined || /\p{L}/u.test(text))
        refuse('not-integer', { text: flatten(value), at: value.at });
      else this.#readText({ text: `${key.text}, ${text}`, at: key.at }, context);
    } else if (/\d\D+\d/.test(key.text)) refuse('unused', key);
    else if (text && /^\d+$/.test(text) && (meaning === 'jumps' || (context.jumps && meaning === 'filler')))
      this.#found.counts.push({ label: label ?? context.label, value: Number(text), at: key.at });
    else if (meaning === 'jumps') {
      if (!context.jumps) this.#claim(label ?? meaning, map);
      this.read(value, { jumps: true, label: label ?? context.label });
    } else if (isSize(meaning)) this.#readSize(field, map, context);
    else if (meaning === 'to' && text && /^\d+$/.test(text))
      this.#found.sizes.push({ meaning: 'squares', value: Number(text), at: key.at });
    else if (meaning === 'setting' && !/(?:ladders|snakes): [[{]+\d/i.test(flatten(value)))
      this.#passOver(field, true);
    else if (text !== undefined && !value.anchored) this.#passOver(field, meaning === 'from' && text === '1');
    else if (
      meaning === 'filler' ||
      (context.jumps && value.kind === 'map' && /^\D/.test(value.entries[0].key.text))
    )
      this.read(value, context);
    else if (!value.anchored) this.read(value, { unknown: key });
  }

  /** Reads a size, or the matrix or the tiles that a key such as `board` holds. A width above any side is a picture's. */
  #readSize(field: Field, map: Tree, context: Context): void {
    const { key, value, meaning } = field;
    const cells =
      value.kind === 'value'
        ? value.text.split(/ ?[x×] ?(?=\d)/i).map((text) => ({ text, at: value.at }))
        : cellsOf(value);
    if (!cells) {
      const isTiles =
        value.kind === 'list'
          ? value.items.every(({ kind }) => kind === 'map')
          : meaning === 'squares' && /^\{\d+: \{/.test(flatten(value));
      if (isTiles) readTiles(value, this.#found);
      else this.read(value, { jumps: context.jumps, label: context.label });
      return;
    }
    const isPicture = /width|height/i.test(key.text) && Number(cells[0]?.text) > MAX_SIDE;
    const isName =
      !/\d/.test(flatten(value)) && (cells.length !== 1 || !/^(?:side|size|rows|columns)$/i.test(key.text));
    if (isPicture || isName) {
      this.#passOver(field, true);
      return;
    }
    if (context.jumps || cells.length > 2 || (cells.length === 2 && meaning === 'squares'))
      refuse('unused', key);
    this.#claim(meaning, map);
    const [first, second] = cells.map(integerOf);
    if (second !== undefined) this.#found.addGrid(first, second, key.at);
    else if (isSize(meaning)) this.#found.sizes.push({ meaning, value: first, at: key.at });
  }

  /** Leaves a key unread. A known setting may hold no pairs, and a list of numbers only for a die, a colour or a window. */
  #passOver({ key, value }: Field, known: boolean): void {
    const text = flatten(value);
    const isSquares = /^\[\d/.test(text) && !/dice|die|faces|colou?r|window|screen/i.test(key.text);
    const isPlain =
      !isSquares && known && value.kind !== 'value' && !/\[\[\d|[{ ]\d+: \d|from: \d/.test(text);
    this.#found.passOver(
      'setting',
      key,
      known && value.kind === 'value',
      isPlain ? '' : known ? text : `${key.text.replace(/\p{L}\d+/gu, '')}: ${text}`,
    );
  }

  /** Refuses a key of the board that another map has given too. */
  #claim(name: string, map: Tree): void {
    if ((this.#owners.get(name) ?? map) !== map) throw new Refusal({ kind: 'several-boards', at: map.at });
    this.#owners.set(name, map);
  }
}

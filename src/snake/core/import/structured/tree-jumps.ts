import type { Label } from '../reading.ts';
import { labelOf, meaningOf, meaningOfWord, wordsOf } from '../vocabulary.ts';
import { type Cell, isInteger } from './cells.ts';
import type { Findings } from './findings.ts';
import { labelWithin } from './jump-fields.ts';
import { cellsOf, type Entry, outline, type Tree } from './tree.ts';

/** Tells whether an entry is named as the start or the end of a jump. */
function isEnd({ key }: Entry): boolean {
  const meaning = meaningOf(key.text);
  return meaning === 'from' || meaning === 'to';
}

/** Gives the label in an entry such as `type: snake`. */
function typeIn({ key, value }: Entry): Label | undefined {
  return value.kind === 'value' && meaningOf(key.text) === 'type' ? labelWithin(value.text) : undefined;
}

/** Gives the squares of an end. Only a plural may have a list: `from: [1, 2]` is a row and a column. */
function squaresIn({ key, value }: Entry): readonly Cell[] {
  return (/s$/i.test(key.text) ? cellsOf(value) : undefined) ?? [outline(value)];
}

/** Reads jumps that are written in one value, such as `2 -> 14`, `L 2 14` or `2-14, 8-30`. */
function readValue({ text, at }: Cell, label: Label | undefined, found: Findings): void {
  const squares = (text.match(/(?:(?<![\d-])-)?\d+(?:\.\d+)?/g) ?? []).map((square) => ({
    text: square,
    at,
  }));
  const known = wordsOf(text).every((word) => meaningOfWord(word));
  // In `22 <- 3` and `to 22 from 3`, the end comes first.
  const backwards = /[<←]/.test(text) || meaningOf(/\d(\D+)\d/.exec(text)?.[1] ?? '') === 'from';
  if (!known || backwards || (squares.length === 0 && text !== ''))
    found.refuse({ kind: 'not-jump', text, at });
  else readSquares(squares, [label, labelWithin(text)], found);
}

/** Reads squares two by two. */
function readSquares(
  squares: readonly Cell[],
  labels: readonly (Label | undefined)[],
  found: Findings,
): void {
  for (let index = 0; index < squares.length; index += 2)
    found.addJump(squares.slice(index, index + 2), labels);
}

/** Reads a list of jumps, or of squares, which may have a label among them. */
function readList(list: Tree & { kind: 'list' }, label: Label | undefined, found: Findings): void {
  const cells = cellsOf(list);
  if (cells?.some(isInteger)) {
    const own = cells.length === 3 ? cells.find(({ text }) => labelOf(text)) : undefined;
    readSquares(
      cells.filter((cell) => cell !== own),
      [label, own && labelOf(own.text)],
      found,
    );
    return;
  }
  for (const item of list.items) {
    // Longer rows of numbers are a grid of some kind, and no pairs.
    if ((cellsOf(item)?.filter(isInteger).length ?? 0) > 3)
      found.refuse({ kind: 'not-jump', ...outline(item) });
    else readJumps(item, label, found);
  }
}

/** Reads entries such as `from` and `to`, each with a square or a list of them. Gives the entries that are left over. */
export function readFields(entries: readonly Entry[], label: Label | undefined, found: Findings): Entry[] {
  const groups = found.fieldsOf(entries.map(({ key }) => key.text));
  if (groups.length === 0) return [...entries];
  const used = new Set(entries.filter(typeIn));
  const types = [...used].map(typeIn);
  for (const fields of groups) {
    const ends = [entries[fields.from], entries[fields.to]];
    const [starts, targets] = ends.map(squaresIn);
    for (let index = 0; index < Math.max(starts.length, targets.length); index++) {
      const cells = [starts[index], targets[index]].filter(Boolean);
      found.addJump(cells, [label, ...types, fields.label], fields);
    }
    for (const end of ends) used.add(end);
  }
  return entries.filter((entry) => !used.has(entry));
}

/** Reads the value under a square: its target, or an object with the target. */
function readTarget({ key, value }: Entry, label: Label | undefined, found: Findings): void {
  if (value.kind !== 'map') found.addJump([key, outline(value)], [label]);
  else
    readObject(
      value,
      [{ key: { ...key, text: 'from' }, value: { kind: 'value', ...key } }, ...value.entries],
      label,
      found,
    );
}

/** Reads an object that is one jump. An end that is left over would be a jump lost. */
function readObject(map: Tree, entries: readonly Entry[], label: Label | undefined, found: Findings): void {
  const rest = readFields(entries, label, found);
  if (rest.some(isEnd)) found.refuse({ kind: 'not-jump', ...outline(map) });
  for (const { key } of rest) found.ignoreOnce('setting', key);
}

/** Reads one entry of a map of jumps: under its start, under a label, or under a name of its own. */
export function readEntry({ key, value }: Entry, label: Label | undefined, found: Findings): void {
  if (/^[+-]?\d/.test(key.text)) {
    // Without a space, YAML takes all of `2:14` for the key.
    const whole = value.kind === 'value' && value.text === '' && key.text.includes(':');
    if (whole) readValue(key, label, found);
    else readTarget({ key, value }, label, found);
    return;
  }
  const count = value.kind === 'value' && isInteger(value);
  const known = wordsOf(key.text).every((word) => meaningOfWord(word));
  const plain = value.kind === 'value' && (count || !/\d\D+\d/.test(value.text));
  if (meaningOf(key.text) === 'setting' || (plain && (known || !count))) found.ignoreOnce('setting', key);
  else if (count) found.refuse({ kind: 'not-integer', ...key });
  else readJumps(value, labelWithin(key.text) ?? label, found);
}

/** Reads a map that is one jump, or else has a jump in each entry, perhaps beside the type of them all. */
function readMap(map: Tree & { kind: 'map' }, label: Label | undefined, found: Findings): void {
  const { entries } = map;
  if (found.fieldsOf(entries.map(({ key }) => key.text)).length > 0 || entries.some(isEnd)) {
    readObject(map, entries, label, found);
    return;
  }
  const type = entries.find(typeIn);
  const before = found.jumps.length;
  for (const entry of entries) if (entry !== type) readEntry(entry, (type && typeIn(type)) ?? label, found);
  // Two numbers under names such as `up` and `down` would be a jump lost.
  const numbers = entries.filter(({ value }) => value.kind === 'value' && isInteger(value));
  if (found.jumps.length === before && numbers.length > 1)
    found.refuse({ kind: 'not-jump', ...outline(map) });
}

/** Reads a part that must hold jumps, in any of their forms. */
export function readJumps(tree: Tree, label: Label | undefined, found: Findings): void {
  if (found.refused) return;
  if (tree.kind === 'value') readValue(tree, label, found);
  else if (tree.kind === 'list') readList(tree, label, found);
  else readMap(tree, label, found);
}

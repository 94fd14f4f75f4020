import { MAX_SIDE } from '../../board.ts';
import { isSize, labelOf, meaningOf, meaningOfWord, wordsOf } from '../vocabulary.ts';
import { type Cell, integerOf, isInteger } from './cells.ts';
import type { Findings } from './findings.ts';
import { labelWithin } from './jump-fields.ts';
import { isMatrix, readMatrixRows } from './read-matrix.ts';
import { cellsOf, childrenOf, type Entry, outline, type Tree } from './tree.ts';
import { readEntry, readFields, readJumps } from './tree-jumps.ts';

/** Keys that hold the board's settings, even where its jumps are elsewhere. */
const WRAPPER = /^(game|board)?[ _-]?(game|board|config|configuration|settings|setup|options|data)$/i;

/** Gives the rows of a tree that is a matrix. */
function matrixOf(tree: Tree): (readonly Cell[])[] | undefined {
  if (tree.kind !== 'list') return undefined;
  const flat = cellsOf(tree);
  const rows = flat ? [flat] : tree.items.map((row) => cellsOf(row) ?? []);
  return isMatrix(rows) ? rows : undefined;
}

/** Tells whether a key such as `ladders`, `jumps` or `snakeData` names jumps. */
function namesJumps(name: string): boolean {
  const meanings = wordsOf(name).map(meaningOfWord);
  const jumps = meanings.some(
    (meaning) => meaning === 'ladder' || meaning === 'snake' || meaning === 'jumps',
  );
  return jumps && !meanings.includes('setting') && !meanings.includes('size');
}

/** Tells whether a tree has the shape of jumps: a matrix, or squares with targets, or a list of pairs or of objects with ends. */
function looksLikeJumps(tree: Tree, found: Findings): boolean {
  if (tree.kind === 'map')
    return tree.entries.length > 0 && tree.entries.every(({ key }) => /^\d+(:\d+)?$/.test(key.text));
  const [first] = childrenOf(tree);
  if (first?.kind === 'map')
    return (
      looksLikeJumps(first, found) || found.fieldsOf(first.entries.map(({ key }) => key.text)).length > 0
    );
  return (first && cellsOf(first)?.some(isInteger)) || matrixOf(tree) !== undefined;
}

/** Tells whether an entry is named as jumps and is no count. Under a name with other words, it must hold a number. */
function listsJumps({ key, value }: Entry): boolean {
  /** Looks for a number. */
  const hasSquare = (tree: Tree): boolean =>
    tree.kind === 'value'
      ? /^\D{0,12}\d/.test(tree.text) && tree.text[0] !== '#'
      : childrenOf(tree).some(hasSquare);
  if (!namesJumps(key.text)) return false;
  if (value.kind === 'value') return /^(\d+\D+\d|$)/.test(value.text) && !/^[\d.]+$/.test(value.text);
  return meaningOf(key.text) !== undefined || hasSquare(value);
}

/** Tells whether there are jumps in a tree, by their name or their shape. */
function holdsJumps(tree: Tree, found: Findings): boolean {
  if (tree.kind !== 'map')
    return looksLikeJumps(tree, found) || childrenOf(tree).some((item) => holdsJumps(item, found));
  return (
    looksLikeJumps(tree, found) ||
    tree.entries.some((entry) => listsJumps(entry) || leadsToJumps(entry, found))
  );
}

/** Tells whether jumps lie under a key of some other name. Under a known setting, such as `players`, they do not. */
function leadsToJumps({ key, value }: Entry, found: Findings): boolean {
  if (value.kind === 'value' || (meaningOf(key.text) === 'setting' && !/level|difficult/i.test(key.text)))
    return false;
  return holdsJumps(value, found);
}

/** Reads an entry as a size if it is one, and tells whether it was. A width beyond any board's is that of a picture. */
function readSize({ key, value }: Entry, found: Findings): boolean {
  const meaning = meaningOf(key.text);
  const cells = value.kind === 'value' ? [value] : (cellsOf(value) ?? []);
  if (!isSize(meaning) || cells.length < 1 || cells.length > 2 || cells[0].text === '') return false;
  // `board` or `goal` may well have a word for its value.
  if (!/^[+-]?\d/.test(cells[0].text) && !/si[dz]e|rows|col/i.test(key.text)) return false;
  if (/width|height/i.test(key.text) && Number.parseInt(cells[0].text, 10) > MAX_SIDE) return false;
  found.addSize(meaning, cells);
  return true;
}

/** Notes a setting. A count of jumps, or a list of squares in an unknown form, must not end as an empty board. */
function passOver({ key, value }: Entry, found: Findings): void {
  const stated = value.kind === 'value' && labelOf(key.text) ? integerOf(value.text) : undefined;
  if (stated) found.refuseIfEmpty({ kind: 'wrong-count', stated, found: 0, at: key.at });
  const [first] = isSize(meaningOf(key.text)) ? childrenOf(value) : [];
  if (first) found.refuseIfEmpty({ kind: 'not-jump', ...outline(first) });
  found.ignoreOnce(leadsToJumps({ key, value }, found) ? 'jumps' : 'setting', key);
}

/** Reads lists such as `snakeHeads` beside `snakeTails`, and gives the other entries. */
function readListsOfEnds(entries: readonly Entry[], found: Findings): readonly Entry[] {
  const lists = new Set(
    entries.filter(({ key, value }) => cellsOf(value) && labelWithin(key.text) && !meaningOf(key.text)),
  );
  const unpaired = new Set(readFields([...lists], undefined, found));
  return entries.filter((entry) => !lists.has(entry) || unpaired.has(entry));
}

/** Reads a map of settings. If none is named as jumps, they may lie under one other key. */
function readSettings(all: readonly Entry[], found: Findings): void {
  const entries = readListsOfEnds(all, found);
  const named = new Set(entries.filter(listsJumps));
  const others = entries.filter((entry) => !/^\d/.test(entry.key.text));
  const sought = named.size === 0 && entries.length === all.length;
  const [holder, second] = sought ? others.filter((entry) => leadsToJumps(entry, found)) : [];
  if (second) found.refuse({ kind: 'several-boards', at: second.key.at });
  for (const entry of entries) {
    const { key, value } = entry;
    if (named.has(entry) || /^\d/.test(key.text)) readEntry(entry, undefined, found);
    else if (entry === holder) readTree(value, found);
    else if (value.kind === 'map' && (WRAPPER.test(key.text) || isSize(meaningOf(key.text))))
      readSettings(value.entries, found);
    else if (!readSize(entry, found)) passOver(entry, found);
  }
}

/** Reads a list of maps that are no jumps: settings one by one, or whole boards. */
function readListOfMaps(
  maps: readonly (readonly Entry[])[],
  second: Tree | undefined,
  found: Findings,
): void {
  if (second && maps.some((entries) => entries.length > 1))
    found.refuse({ kind: 'several-boards', at: second.at });
  else readSettings(maps.flat(), found);
}

/** Reads a tree that holds one board: a matrix, a list of jumps, or a map of settings at any depth. */
export function readTree(tree: Tree, found: Findings): void {
  const rows = matrixOf(tree);
  const items = childrenOf(tree);
  const maps = items.flatMap((item) => (item.kind === 'map' ? [item.entries] : []));
  if (rows) found.addMatrix(readMatrixRows(rows));
  else if (tree.kind === 'map') readSettings(tree.entries, found);
  else if (maps.length < items.length || looksLikeJumps(tree, found)) readJumps(tree, undefined, found);
  else readListOfMaps(maps, items[1], found);
}

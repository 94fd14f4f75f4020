import { MAX_SIDE } from '../../board.ts';
import { isSize, meaningOf, meaningOfWord, wordsOf } from '../vocabulary.ts';
import { integerOf } from './cells.ts';
import type { Findings } from './findings.ts';
import { labelWithin } from './jump-fields.ts';
import { isMatrix, readMatrixRows } from './read-matrix.ts';
import { cellsOf, childrenOf, type Entry, type Tree } from './tree.ts';
import { readEntry, readFields, readJumps } from './tree-jumps.ts';

/** Keys that hold the board's settings, even where its jumps are elsewhere. */
const WRAPPER = /^(game|board)?[ _-]?(game|board|config|configuration|settings|setup|options|data)$/i;

/** Gives the rows of a tree that is a matrix. */
function matrixOf(tree: Tree): Parameters<typeof isMatrix>[0] | undefined {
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
  return (
    (first && cellsOf(first)?.some(({ text }) => integerOf(text) !== undefined)) ||
    matrixOf(tree) !== undefined
  );
}

/** Tells whether an entry is named as jumps and holds some, or none at all; `snake: {colour: green}` does not. */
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
  if (!isSize(meaning) || cells.length < 1 || cells.length > 2 || !/^[+-]?\d/.test(cells[0].text))
    return false;
  if (/width|height/i.test(key.text) && Number.parseInt(cells[0].text, 10) > MAX_SIDE) return false;
  found.addSize(meaning, cells);
  return true;
}

/** Reads a map of settings. `wanted` is false where only the size is looked for, since the jumps are elsewhere. */
function readSettings(all: readonly Entry[], wanted: boolean, found: Findings): void {
  const paired = all.filter(
    ({ key, value }) => cellsOf(value) && labelWithin(key.text) && !meaningOf(key.text),
  );
  const used = new Set(wanted ? paired : []);
  for (const entry of readFields([...used], undefined, found)) used.delete(entry);
  const entries = all.filter((entry) => !used.has(entry));

  const own = new Set(entries.filter((entry) => wanted && (listsJumps(entry) || /^\d/.test(entry.key.text))));
  const settled = !wanted || used.size > 0 || [...own].some(({ key }) => namesJumps(key.text));
  const holders = settled ? [] : entries.filter((entry) => !own.has(entry) && leadsToJumps(entry, found));
  if (holders.length > 1) found.refuse({ kind: 'several-boards', at: holders[1].key.at });
  for (const entry of entries) {
    const { key, value } = entry;
    const wraps = WRAPPER.test(key.text) || isSize(meaningOf(key.text));
    if (own.has(entry)) readEntry(entry, undefined, found);
    else if (entry === holders[0]) readTree(value, found);
    else if (wraps && value.kind === 'map') readSettings(value.entries, wanted, found);
    else if (!readSize(entry, found)) found.ignoreOnce('setting', key);
  }
}

/** Reads a tree that holds one board: a matrix, a list of jumps, or a map of settings at any depth. */
export function readTree(tree: Tree, found: Findings): void {
  const rows = matrixOf(tree);
  if (rows) {
    found.addMatrix(readMatrixRows(rows));
  } else if (tree.kind === 'map') readSettings(tree.entries, true, found);
  else if (looksLikeJumps(tree, found) || !childrenOf(tree).every((item) => item.kind === 'map'))
    readJumps(tree, undefined, found);
  else if (childrenOf(tree).every((item) => childrenOf(item).length === 1)) {
    readSettings(
      childrenOf(tree).flatMap((item) => (item.kind === 'map' ? item.entries : [])),
      true,
      found,
    );
  } else {
    const [first, second] = childrenOf(tree);
    if (second) found.refuse({ kind: 'several-boards', at: second.at });
    else readTree(first, found);
  }
}

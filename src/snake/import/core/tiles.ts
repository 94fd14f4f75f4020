import { type Findings, integerOf, refuse } from './findings.ts';
import type { Cell, Label } from './reading.ts';
import { type Entry, flatten, type Tree } from './tree.ts';
import { senseOf, wordsOf } from './vocabulary.ts';

/** The key that holds a tile's own number. */
const NUMBER = /^(?:(?:tile|square|cell|field) ?)?(?:id|number|position|index|)$/;

/** The types of tiles that do nothing. */
const PLAIN = /^(?:normal|plain|none|empty|regular|default|start|finish|end|goal|)(?: tile)?$/;

/** The key that says for how many turns an action lasts. */
const AMOUNT = /^(?:turns|rounds|duration|(?:turns|rounds) to skip|skip (?:turns|count))$/;

/** Lists the keys of a tile, with those of its action. */
function entriesOf(tile: Tree): Entry[] {
  if (tile.kind !== 'map') return refuse('not-jump', { text: flatten(tile), at: tile.at });
  return tile.entries.flatMap((entry) =>
    entry.value.kind === 'map' && senseOf(entry.key.text).meaning === 'type' ? entriesOf(entry.value) : entry,
  );
}

/** Reads one tile, which may lead somewhere or have another action, and returns its square. */
function readTile(tile: Tree, given: Cell | undefined, found: Findings, label?: Label): number {
  const whole = { text: flatten(tile), at: tile.at };
  const fields = entriesOf(tile).map(({ key, value }) => ({
    key,
    name: wordsOf(key.text).join(' '),
    text: flatten(value),
    at: value.at,
  }));
  const own = fields.find(({ name }) => NUMBER.test(name));
  const square = integerOf(given ?? own ?? refuse('not-jump', whole));
  const [targets, types]: Cell[][] = [[], []];
  let named = label;
  let amount = '';
  for (const field of fields) {
    const { meaning, label: kind } = senseOf(field.name);
    if (field === own || field.text === '') continue;
    if (meaning === 'type') types.push(field);
    else if (meaning === 'to' || meaning === 'jumps') {
      if (!['0', '-1', String(square)].includes(field.text)) {
        targets.push(field);
        named = kind ?? named;
      }
    } else if (/^next(?: tile)?(?: id)?$/.test(field.name)) {
      if (![square + 1, 0, -1].includes(Number(field.text))) targets.push(field);
    } else if (AMOUNT.test(field.name)) amount = field.text;
    else if (meaning === 'unknown' && field.text === 'true') types.push(field.key);
    else if (meaning !== 'from' || field.text !== String(square))
      found.passOver(
        'setting',
        field.key,
        /^(?:setting|rows|columns)$/.test(meaning) || /^[xy]$/.test(field.name),
        field.text,
      );
  }
  const words = types.map(({ text }) => wordsOf(text));
  named =
    words
      .flat()
      .map((word) => senseOf(word).label)
      .find(Boolean) ?? named;
  const action = types.find((_, index) => !PLAIN.test(words[index].join(' ')));
  for (const target of targets)
    found.jumps.push({ from: square, to: integerOf(target), label: named, at: tile.at });
  if (action && targets.length === 0)
    found.actions.push({ square, name: `${action.text} ${amount}`.trim(), at: action.at });
  else if (Number(amount) > 0) refuse('not-jump', whole);
  return square;
}

/** Reads a list of tiles, or a map from squares to tiles. A list that leaves no square out also tells their count. */
export function readTiles(tiles: Tree, found: Findings, label?: Label): void {
  if (tiles.kind === 'map') for (const { key, value } of tiles.entries) readTile(value, key, found, label);
  if (tiles.kind !== 'list') return;
  const squares = tiles.items.map((tile) => readTile(tile, undefined, found)).filter((square) => square > 0);
  if (squares.length >= 4 && squares.every((square, index) => square === index + 1))
    found.sizes.push({ meaning: 'squares', value: squares.length, at: tiles.at });
}

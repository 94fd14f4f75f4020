import { type Result, success } from '../../../common/core/result.ts';
import type { Game, Square } from './game.ts';
import type { GameFault } from './game-file/faults.ts';
import { FORMAT, readGame, VERSION } from './game-file/read-game.ts';

/** The keys whose entries each get a line of their own. */
const LISTED_KEYS = ['squares', 'pictures'];

/** Reads a game file's text. The pictures are not decoded: `loadGame` does that. */
export function parseGame(text: string): Result<Game, GameFault[]> {
  const read = readGame(text);
  return read.ok ? success(read.value.game) : read;
}

/** Reads a game that is part of a save or a draft. */
export function gameFromJson(json: unknown): Result<Game, GameFault[]> {
  return parseGame(JSON.stringify(json ?? null));
}

/** Leaves out the keys that have nothing to say. */
function withoutBlanks(fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''),
  );
}

/** Spells a square with the file's keys. */
function squareToJson({ text, answer, picture, action }: Square): object {
  return withoutBlanks({
    text,
    answer,
    picture,
    action: action?.kind,
    by: action?.kind === 'move' ? action.by : undefined,
  });
}

/** Makes the JSON value of a game file. Pictures that no square shows are left out. */
export function gameToJson(game: Game): Record<string, unknown> {
  const { finish, dice, sixAgain, sixToStart, bump } = game.rules;
  const shown = new Set([...game.squares.values()].map(({ picture }) => picture));
  const pictures = [...game.pictures].filter(([name]) => shown.has(name));
  const squares = [...game.squares].map(([number, square]) => [number, squareToJson(square)]);
  return withoutBlanks({
    format: FORMAT,
    version: VERSION,
    title: game.title,
    columns: game.columns,
    rows: game.rows,
    jumps: game.jumps.map(({ from, to }) => [from, to]),
    squares: squares.length > 0 ? Object.fromEntries(squares) : undefined,
    rules: { finish, dice, sixAgain, sixToStart, bump },
    printedRules: game.printedRules,
    pictures: pictures.length > 0 ? Object.fromEntries(pictures) : undefined,
  });
}

/** Writes a JSON value on one line, with spaces as a person would type them. */
function formatInline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatInline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${JSON.stringify(key)}: ${formatInline(part)}`)
    .join(', ')} }`;
}

/** Writes an object with a line for each key. */
function formatLines(fields: object, indent: string): string {
  const lines = Object.entries(fields).map(([key, value]) => {
    const text = !indent && LISTED_KEYS.includes(key) ? formatLines(value, '  ') : formatInline(value);
    return `${indent}  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** Writes a game file that is easy to read and to edit: a square to a line, and the pictures last. */
export function formatGame(game: Game): string {
  return `${formatLines(gameToJson(game), '')}\n`;
}

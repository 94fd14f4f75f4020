import * as v from 'valibot';
import type { Result } from '../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../common/core/versioned-json.ts';
import { MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';

const VERSION = 1;

/** Times are compared only between puzzles of one kind. */
export interface PuzzleKind {
  readonly width: number;
  readonly height: number;
  readonly level: Level | null;
}

/** A game that was won. */
export interface Win extends PuzzleKind {
  /** Wins with the same `id` are one game, and the first of them counts. */
  readonly id: string;
  readonly seconds: number;
  readonly helped: boolean;
  /** The date of a daily puzzle, as `YYYY-MM-DD`. */
  readonly daily: string | null;
}

/** A win without help that is the fastest of its kind. */
export interface NewRecord {
  readonly win: Win;
  /** The seconds of the best time before it, or null if it is the first. */
  readonly previous: number | null;
}

/** The count of some wins, with their least and their median seconds. */
export interface Times {
  readonly solved: number;
  readonly best: number;
  readonly usual: number;
}

/** The wins of one kind of puzzle. Only those without help have times, which are null if there is none. */
export interface RecordRow extends PuzzleKind {
  readonly solved: number;
  readonly unhelped: Times | null;
}

/** The lines of a records file: the wins, and the faults of the lines that cannot be used. */
export interface WinLog {
  readonly wins: readonly Win[];
  readonly faults: readonly StoredFault[];
}

const SIDE = v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(MAX_SIDE));
const WIN = v.object({
  id: v.string(),
  width: SIDE,
  height: SIDE,
  level: v.nullable(v.picklist(LEVELS)),
  seconds: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  helped: v.boolean(),
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
});

/** Writes a win for the end of the file. It starts a new line, in case the write before it was cut short. */
export function formatWin({ id, width, height, level, seconds, helped, daily }: Win): string {
  return `\n${formatVersioned({ id, width, height, level, seconds, helped, daily }, VERSION)}`;
}

/** Reads each line by itself, so that a damaged or newer one costs no other. */
export function parseWinLog(text: string): WinLog {
  const lines: Result<Win, StoredFault>[] = text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) =>
      parseVersioned(line, {
        version: VERSION,
        schema: WIN,
        defaults: { level: null, helped: false, daily: null },
      }),
    );
  return {
    wins: lines.flatMap((line) => (line.ok ? [line.value] : [])),
    faults: lines.flatMap((line) => (line.ok ? [] : [line.error])),
  };
}

/** Tells whether a win adds nothing: its game has been won, and so has its day if it has one. */
export function isKnown(wins: readonly Win[], { id, daily }: Win): boolean {
  return wins.some((win) => win.id === id && (daily === null || win.daily === daily));
}

/** A daily counts as solved even if the player had help. */
export function solvedDaysOf(wins: readonly Win[]): Set<string> {
  return new Set(wins.flatMap(({ daily }) => daily ?? []));
}

/** Tells what record a win sets after the earlier ones. An equal time sets none, nor does a helped win or a game won before. */
export function recordSetBy(win: Win, earlier: readonly Win[]): NewRecord | null {
  if (win.helped || earlier.some(({ id }) => id === win.id)) return null;
  const sameKind = firstWins(earlier).filter((other) => keyOf(other) === keyOf(win));
  const previous = timesOf(sameKind)?.best ?? null;
  return previous === null || win.seconds < previous ? { win, previous } : null;
}

/** Each kind of puzzle that was won has a row. They are sorted by size, then by level. */
export function recordRows(wins: readonly Win[]): RecordRow[] {
  const kinds = new Map<string, Win[]>();
  for (const win of firstWins(wins)) {
    const group = kinds.get(keyOf(win));
    if (group) group.push(win);
    else kinds.set(keyOf(win), [win]);
  }
  return Array.from(kinds.values(), (group) => {
    const { width, height, level } = group[0];
    return { width, height, level, solved: group.length, unhelped: timesOf(group) };
  }).sort((a, b) => a.width * a.height - b.width * b.height || a.width - b.width || rankOf(a) - rankOf(b));
}

/** Keeps the first win of each game. */
function firstWins(wins: readonly Win[]): Win[] {
  const first = new Map<string, Win>();
  for (const win of wins) if (!first.has(win.id)) first.set(win.id, win);
  return [...first.values()];
}

/** Puzzles of the same size and level share a key. */
function keyOf({ width, height, level }: PuzzleKind): string {
  return `${width} ${height} ${level}`;
}

/** Orders the levels, with an unknown one last. */
function rankOf({ level }: PuzzleKind): number {
  return level ? LEVELS.indexOf(level) : LEVELS.length;
}

/** Sums up the wins without help. The median is rounded to a second. */
function timesOf(wins: readonly Win[]): Times | null {
  const times = wins
    .filter(({ helped }) => !helped)
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b);
  if (times.length === 0) return null;
  const middle = (times.length - 1) / 2;
  const usual = Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
  return { solved: times.length, best: times[0], usual };
}

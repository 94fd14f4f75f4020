import * as v from 'valibot';
import { failure, type Result, success } from '../../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../../common/core/versioned-json.ts';
import { isDay } from '../dates.ts';
import { areaOf } from '../grid.ts';
import { LEVELS } from '../levels.ts';
import type { Move } from '../moves.ts';
import { isSolution, type Puzzle } from '../puzzle.ts';
import { type PuzzleFault, TEXT_START } from './faults.ts';
import { formatId, parseId } from './game-id.ts';
import type { GameRecord } from './record.ts';

/** Version 2 adds the pencil's and the checkpoint's moves, the counts of help other than hints, the tricky level and `daily`. */
const VERSION = 2;

/** A game, with its count of links, which lets a menu describe it without replaying it. */
export interface Save extends GameRecord {
  readonly links: number;
}

/** A count is a whole number, 0 or more. */
function count() {
  return v.pipe(v.number(), v.safeInteger(), v.minValue(0));
}

/** A saved game must have this shape to be read. */
function gameSchema() {
  const move = v.variant('kind', [
    v.object({ kind: v.picklist(['connect', 'link', 'force', 'pencil']), from: count(), to: count() }),
    v.object({ kind: v.picklist(['break', 'dissolve', 'cut']), square: count() }),
    v.object({ kind: v.picklist(['restart', 'checkpoint', 'keep', 'go-back']) }),
    v.object({ kind: v.literal('solve'), solution: v.array(count()) }),
  ]);
  const level = v.nullable(v.picklist(LEVELS));
  return v.object({
    puzzle: v.string(),
    level: v.optional(level, null),
    daily: v.optional(v.pipe(v.string(), v.check(isDay))),
    // A zoom that makes no sense is not worth a game.
    zoom: v.fallback(v.optional(count()), undefined),
    seconds: v.optional(count(), 0),
    hints: v.optional(count(), 0),
    checks: v.optional(count(), 0),
    solves: v.optional(count(), 0),
    links: count(),
    played: count(),
    moves: v.array(move),
  });
}

/** Names the part of a file that is damaged. */
function damagedAt(text: string): Result<never, StoredFault> {
  return failure({ kind: 'bad-record', text });
}

/** Tells whether a move's squares are on the grid. */
function belongsTo(puzzle: Puzzle, move: Move): boolean {
  if (move.kind === 'solve') return isSolution(puzzle, move.solution);
  return Object.values(move).every((value) => typeof value !== 'number' || value < areaOf(puzzle));
}

/** Reads one of our saves that the user has opened or pasted. */
export function parseSave(text: string): Result<Save, PuzzleFault> {
  const save = parseStoredSave(text);
  return save.ok ? save : failure({ ...save.error, at: TEXT_START });
}

/** Reads one of our saves, of either version. */
export function parseStoredSave(text: string): Result<Save, StoredFault> {
  const save = parseVersioned(text, { version: VERSION, schema: gameSchema() });
  if (!save.ok) return save;
  const { moves, played } = save.value;
  const puzzle = parseId(save.value.puzzle);
  if (!puzzle.ok) return damagedAt('puzzle');
  const badMove = moves.findIndex((move) => !belongsTo(puzzle.value, move));
  if (badMove >= 0) return damagedAt(`moves.${badMove}`);
  return played > moves.length ? damagedAt('played') : success({ ...save.value, puzzle: puzzle.value });
}

/** Writes one of our saves. */
export function formatSave(save: Save): string {
  const { puzzle, level, daily, seconds, hints, links, played, moves, checks, solves, zoom } = save;
  const game = { puzzle: formatId(puzzle), level, seconds, hints, links, played, moves };
  return formatVersioned({ ...game, daily, checks, solves, zoom }, VERSION);
}

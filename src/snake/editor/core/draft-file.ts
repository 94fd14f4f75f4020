import * as v from 'valibot';
import { type Result, success } from '../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../common/core/versioned-json.ts';
import { type Board, MAX_SIDE } from '../../board/core/board.ts';
import type { Labels } from '../../board/core/labels/labels.ts';
import type { Version } from './version.ts';

const VERSION = 2;
const INTEGER = v.pipe(v.number(), v.safeInteger());
/** The jumps may break the rules, as those in the editor may. */
const SCHEMA = v.object({
  side: v.pipe(INTEGER, v.minValue(1), v.maxValue(MAX_SIDE)),
  jumps: v.array(v.object({ from: INTEGER, to: INTEGER })),
  labels: v.optional(v.array(v.tuple([v.pipe(INTEGER, v.minValue(1)), v.string()]))),
});

/** What a draft file holds. One of version 1 says nothing about labels. */
export interface StoredDraft {
  readonly board: Board;
  readonly labels?: Labels;
}

/** Reads a draft file of any version. */
export function parseDraftFile(text: string): Result<StoredDraft, StoredFault> {
  const parsed = parseVersioned(text, { version: VERSION, schema: SCHEMA });
  if (!parsed.ok) return parsed;
  const { labels, ...board } = parsed.value;
  return success(labels ? { board, labels: new Map(labels) } : { board });
}

/** Writes an unsaved version as a draft file. */
export function formatDraftFile({ board: { side, jumps }, labels }: Version): string {
  return formatVersioned({ side, jumps, labels: [...labels] }, VERSION);
}

import * as v from 'valibot';
import type { Result } from '../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../common/core/versioned-json.ts';
import { type Board, MAX_SIDE } from '../board.ts';

const VERSION = 1;
const INTEGER = v.pipe(v.number(), v.safeInteger());
/** The jumps may break the rules, as those in the editor may. */
const SCHEMA = v.object({
  side: v.pipe(INTEGER, v.minValue(1), v.maxValue(MAX_SIDE)),
  jumps: v.array(v.object({ from: INTEGER, to: INTEGER })),
});

/** Reads the board that a draft file holds. */
export function parseDraftFile(text: string): Result<Board, StoredFault> {
  return parseVersioned(text, { version: VERSION, schema: SCHEMA });
}

/** Writes an unsaved board as a draft file. */
export function formatDraftFile({ side, jumps }: Board): string {
  return formatVersioned({ side, jumps }, VERSION);
}

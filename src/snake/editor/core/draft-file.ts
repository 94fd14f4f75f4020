import * as v from 'valibot';
import { type Result, success } from '../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../common/core/versioned-json.ts';
import { MAX_SIDE, squareShape } from '../../board/core/board.ts';
import type { LabelledBoard } from './labelled-board.ts';

const VERSION = 2;
const INTEGER = v.pipe(v.number(), v.safeInteger());
/** The jumps may break the rules, as those in the editor may. */
const SCHEMA = v.object({
  side: v.pipe(INTEGER, v.minValue(1), v.maxValue(MAX_SIDE)),
  jumps: v.array(v.object({ from: INTEGER, to: INTEGER })),
  labels: v.array(v.tuple([v.pipe(INTEGER, v.minValue(1)), v.string()])),
});

/** Reads a draft file. */
export function parseDraftFile(text: string): Result<LabelledBoard, StoredFault> {
  const parsed = parseVersioned(text, { version: VERSION, schema: SCHEMA });
  if (!parsed.ok) return parsed;
  const { labels, side, jumps } = parsed.value;
  return success({ board: { ...squareShape(side), jumps }, labels: new Map(labels) });
}

/** Writes a draft file. The labels are in order, so that equal boards give the same text. */
export function formatDraftFile({ board: { columns: side, jumps }, labels }: LabelledBoard): string {
  return formatVersioned({ side, jumps, labels: [...labels].sort(([one], [other]) => one - other) }, VERSION);
}

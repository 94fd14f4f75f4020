import { type Result, success } from '../../../common/core/result.ts';
import { parseDraft } from '../board-file.ts';
import type { ImportFault, Reading } from './reading.ts';

/** Reads our own format, however it is laid out in lines. */
export function readOwn(text: string): Result<Reading, ImportFault> | null {
  if (/[^\d\s+]/.test(text)) return null;
  const { board, starts, faults } = parseDraft(new TextEncoder().encode(text));
  if (!board || faults.length > 0) return null;
  const jumps = board.jumps.map((jump, index) => ({ ...jump, at: starts[index] }));
  return success({ kind: 'own', sizes: [{ meaning: 'bare', value: board.side }], jumps, ignored: [] });
}

import { parseDraft } from '../board-file.ts';
import type { Reading } from './reading.ts';

/** Reads a legal board in our own format, however it is laid out in lines. */
export function readOwn(text: string): Reading | null {
  if (/[^\d\s+]/.test(text)) return null;
  const { board, starts, faults } = parseDraft(new TextEncoder().encode(text));
  if (!board || faults.length > 0) return null;
  const jumps = board.jumps.map((jump, index) => ({ ...jump, at: starts[index] }));
  const at = { line: text.slice(0, text.search(/\S/)).split('\n').length, column: 1 };
  return { kind: 'own', sizes: [{ meaning: 'bare', value: board.side, at }], jumps, ignored: [] };
}

import { type Board, goalOf } from './board.ts';

/** One end of one of a board's jumps. */
export interface JumpEnd {
  readonly index: number;
  readonly end: 'from' | 'to';
}

/** A rule that a jump breaks. `Where` is how the place is named: by a jump's end, or by a token in a file. */
export type JumpFault<Where = JumpEnd> =
  | { readonly kind: 'off-board'; readonly at: Where; readonly goal: number }
  | { readonly kind: 'no-length'; readonly at: Where }
  | { readonly kind: 'shared-start' | 'chain'; readonly at: Where; readonly other: Where };

/** Checks every jump, in order. An end that is NaN is unknown, and breaks no rule. */
export function findJumpFaults(board: Board): JumpFault[] {
  const goal = goalOf(board);
  const firstStarts = new Map<number, JumpEnd>();
  board.jumps.forEach(({ from, to }, index) => {
    const validStart = from >= 1 && from <= goal && from !== to;
    if (validStart && !firstStarts.has(from)) firstStarts.set(from, { index, end: 'from' });
  });

  const faults: JumpFault[] = [];
  board.jumps.forEach((jump, index) => {
    for (const end of ['from', 'to'] as const) {
      const at = { index, end };
      const other = firstStarts.get(jump[end]);
      if (jump[end] < 1 || jump[end] > goal) faults.push({ kind: 'off-board', at, goal });
      else if (jump.from === jump.to)
        faults.push(...(end === 'from' ? [{ kind: 'no-length', at } as const] : []));
      else if (other && other.index !== index) {
        faults.push({ kind: end === 'from' ? 'shared-start' : 'chain', at, other });
      }
    }
  });
  return faults;
}

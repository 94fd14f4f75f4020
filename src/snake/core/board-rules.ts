import { type Board, goalOf } from './board.ts';

/** One end of one of a board's jumps. */
export interface JumpEnd {
  readonly index: number;
  readonly end: 'from' | 'to';
}

/** A rule that a jump breaks. `Where` is how the place is named: by a jump's end, or by a token in a file. */
export type Breach<Where = JumpEnd> =
  | { readonly kind: 'off-board'; readonly at: Where; readonly goal: number }
  | { readonly kind: 'no-length'; readonly at: Where }
  | { readonly kind: 'shared-start' | 'chain'; readonly at: Where; readonly other: Where };

/** Checks every jump, in order. An end that is NaN is unknown, and breaks no rule. */
export function findBreaches(board: Board): Breach[] {
  const goal = goalOf(board);
  const firstStarts = new Map<number, JumpEnd>();
  board.jumps.forEach(({ from, to }, index) => {
    const counts = from >= 1 && from <= goal && from !== to;
    if (counts && !firstStarts.has(from)) firstStarts.set(from, { index, end: 'from' });
  });

  const breaches: Breach[] = [];
  board.jumps.forEach((jump, index) => {
    for (const end of ['from', 'to'] as const) {
      const at = { index, end };
      const other = firstStarts.get(jump[end]);
      if (jump[end] < 1 || jump[end] > goal) breaches.push({ kind: 'off-board', at, goal });
      else if (jump.from === jump.to)
        breaches.push(...(end === 'from' ? [{ kind: 'no-length', at } as const] : []));
      else if (other && other.index !== index) {
        breaches.push({ kind: end === 'from' ? 'shared-start' : 'chain', at, other });
      }
    }
  });
  return breaches;
}

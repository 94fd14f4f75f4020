import type { Board } from '../../board/core/board.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import type { Player } from '../../board/core/match.ts';

/** How a won game stands to the best on its board. `best` is the fewest moves of the earlier games, if there were any. */
export interface Standing {
  readonly kind: 'first' | 'better' | 'equal' | 'worse' | 'cheated';
  readonly best: number | undefined;
}

/** Boards that play alike have the same content, whatever their files' names, spacing and order. */
export function boardContent(board: Board): string {
  return formatBoard({ ...board, jumps: [...board.jumps].sort((first, second) => first.from - second.from) });
}

/** Compares a won game with the best so far. */
export function standingOf({ pawn, tally }: Player, best: number | undefined): Standing {
  if (tally.cheated) return { kind: 'cheated', best };
  if (best === undefined) return { kind: 'first', best };
  if (pawn.moves === best) return { kind: 'equal', best };
  return { kind: pawn.moves < best ? 'better' : 'worse', best };
}

/** Tells whether a game is the one to beat from now on. */
export function isNewBest({ kind }: Standing): boolean {
  return kind === 'first' || kind === 'better';
}

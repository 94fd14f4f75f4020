import { failure, type Result, success } from '../../../common/core/result.ts';
import { type Board, goalOf, type Jump } from '../../board/core/board.ts';
import { findJumpFaults, type JumpEnd, type JumpFault } from '../../board/core/board-rules.ts';
import { allJumps, type Game, withSquares } from '../../board/core/game.ts';

/** The end of a jump that the user is moving; the other end stays on `fixed`. For a new jump, `index` is past the last. */
export interface CarriedEnd extends JumpEnd {
  readonly fixed: number;
}

/** Why an end cannot be put down: the board that it would make, and that board's fault. */
export interface Refusal {
  readonly board: Board;
  readonly fault: JumpFault;
}

/** Finds the jump that starts on a square, or else one that ends there. */
export function endAt({ jumps }: Board, square: number): JumpEnd | null {
  for (const end of ['from', 'to'] as const) {
    const index = jumps.findIndex((jump) => jump[end] === square);
    if (index >= 0) return { index, end };
  }
  return null;
}

/** Picks up the end on a square, or the far end of a new jump that starts there. */
export function pickUp(board: Board, square: number): CarriedEnd {
  const found = endAt(board, square);
  if (!found) return { index: board.jumps.length, end: 'to', fixed: square };
  return { ...found, fixed: board.jumps[found.index][found.end === 'from' ? 'to' : 'from'] };
}

/** An end's home is the square where it was picked up, or where a new jump was started. */
export function homeOf({ jumps }: Board, { index, end, fixed }: CarriedEnd): number {
  return jumps.at(index)?.[end] ?? fixed;
}

/** Shows what the carried jump would be if its moving end were put on `square`. */
export function carriedJump({ end, fixed }: CarriedEnd, square: number): Jump {
  return end === 'to' ? { from: fixed, to: square } : { from: square, to: fixed };
}

/** Finds a rule that one of a game's jumps or moves breaks, by its index in `allJumps`. Faults of others do not count. */
export function refusalOf(game: Game, index: number): Refusal | null {
  const board = { ...game, jumps: allJumps(game) };
  const fault = findJumpFaults(board).find(
    (found) => found.at.index === index || ('other' in found && found.other.index === index),
  );
  return fault ? { board, fault } : null;
}

/** Puts the carried end on a square, unless that jump would break a rule. */
export function putDown(game: Game, carried: CarriedEnd, square: number): Result<Game, Refusal> {
  const jumps = [...game.jumps];
  jumps[carried.index] = carriedJump(carried, square);
  const changed = { ...game, jumps };
  const refusal = refusalOf(changed, carried.index);
  return refusal ? failure(refusal) : success(changed);
}

/** Removes jumps by their index, from a copy of the game. */
export function withoutJumps(game: Game, indices: readonly number[]): Game {
  const gone = new Set(indices);
  return { ...game, jumps: game.jumps.filter((_, index) => !gone.has(index)) };
}

/** Tells whether a jump joins two different squares of a board. */
export function isDrawable(board: Board, { from, to }: Jump): boolean {
  return from !== to && Math.min(from, to) >= 1 && Math.max(from, to) <= goalOf(board);
}

/** Drops the jumps that cannot be drawn. */
export function drawable(game: Game): Game {
  return { ...game, jumps: game.jumps.filter((jump) => isDrawable(game, jump)) };
}

/** Puts a game on another board. It loses the squares past the goal, and the actions that would break a rule. */
export function onBoard(game: Game, { columns, rows, jumps }: Board): Game {
  const goal = goalOf({ columns, rows });
  const squares = new Map([...game.squares].filter(([square]) => square <= goal));
  const moved = withSquares({ ...game, columns, rows, jumps, squares }, [[goal, { action: undefined }]]);
  const all = allJumps(moved);
  const broken = findJumpFaults({ columns, rows, jumps: all })
    .flatMap((fault) => ('other' in fault ? [fault.at, fault.other] : [fault.at]))
    .filter(({ index }) => index >= jumps.length);
  return withSquares(
    moved,
    broken.map(({ index }) => [all[index].from, { action: undefined }] as const),
  );
}

/** Lists the squares to mark: where each fault is, or for an end off the board, the jump's other end. */
export function faultySquares(board: Board, faults: readonly JumpFault[]): number[] {
  const squares = faults.flatMap(({ kind, at }) => {
    const jump = board.jumps[at.index];
    return kind === 'off-board' ? [jump.from, jump.to] : [jump[at.end]];
  });
  return [...new Set(squares)].filter((square) => square >= 1 && square <= goalOf(board));
}

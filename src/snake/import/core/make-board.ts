import { failure, type Result, success } from '../../../common/core/result.ts';
import { goalOf, isLadder } from '../../board/core/board.ts';
import { plainGame, withSquares } from '../../board/core/game.ts';
import { translateActions } from './actions.ts';
import { extentOf } from './extent.ts';
import { findShape } from './find-shape.ts';
import type { Imported, ImportFault, ImportNote, Reading, ReadJump } from './reading.ts';

/** Jumps by the square that they start on, in the order of the file. */
type Starts = ReadonlyMap<number, ReadJump>;

/** Checks what holds on a board of any side, and drops exact repeats with a note. */
function gatherStarts(jumps: readonly ReadJump[], notes: ImportNote[]): Result<Starts, ImportFault> {
  const starts = new Map<number, ReadJump>();
  for (const jump of jumps) {
    const { from, to, label, at } = jump;
    const other = starts.get(from);
    if (label && from !== to && isLadder(jump) !== (label === 'ladder'))
      return failure({ kind: 'wrong-label', jump, label, at });
    if (other && other.to !== to) return failure({ kind: 'shared-start', jump, other, at });
    if (other) notes.push({ kind: 'repeat', jump, at });
    else starts.set(from, jump);
  }
  return success(starts);
}

/** Finds where each jump ends when chains are followed. No square is walked twice. */
function findEnds(starts: Starts): Result<ReadonlyMap<number, number>, ImportFault> {
  const ends = new Map<number, number>();
  for (const first of starts.keys()) {
    const walked = new Set<number>();
    let square = first;
    for (let jump = starts.get(square); jump && !ends.has(square); jump = starts.get(square)) {
      if (walked.has(square)) {
        const path = [...walked];
        return failure({ kind: 'loop', squares: path.slice(path.indexOf(square)), at: jump.at });
      }
      walked.add(square);
      square = jump.to;
    }
    for (const start of walked) ends.set(start, ends.get(square) ?? square);
  }
  return success(ends);
}

/** Takes what looked like rows and columns as the first jump, if the user gives a side that is neither of them. */
function withFirstJump(reading: Reading, side: number | undefined, notes: ImportNote[]): Reading {
  const [columns, rows] = reading.sizes.filter(({ mayBeJump }) => mayBeJump);
  if (!rows || side === undefined || side === rows.value || side === columns.value) return reading;
  const jump = { from: columns.value, to: rows.value, at: rows.at ?? { line: 1, column: 1 } };
  notes.push({ kind: 'as-jump', jump, at: jump.at });
  const sizes = reading.sizes.filter(({ mayBeJump }) => !mayBeJump);
  return { ...reading, sizes, jumps: [jump, ...reading.jumps] };
}

/** Turns what a reader found into a legal board. Faults that no side would mend come before the question of the side. */
export function makeBoard(found: Reading, givenSide?: number): Result<Imported, ImportFault> {
  const changes: ImportNote[] = [];
  const reading = withFirstJump(found, givenSide, changes);
  const starts = gatherStarts(reading.jumps, changes);
  if (!starts.ok) return starts;
  const ends = findEnds(starts.value);
  if (!ends.ok) return ends;
  const actions = translateActions(reading.actions);
  if (!actions.ok) return actions;
  const sized = findShape(reading, givenSide);
  const goal = sized.ok ? goalOf(sized.value.shape) : extentOf(reading.jumps).smallest ** 2;
  const stray = reading.ignored.find(({ number }) => number !== undefined && number <= goal);
  if (stray) return failure({ kind: 'unused', text: stray.text, at: stray.at });
  if (!sized.ok) return sized;

  for (const action of reading.actions) {
    const { square, at } = action;
    if (square === goal) return failure({ kind: 'action-on-goal', ...action });
    if (square < 1 || square > goal) return failure({ kind: 'off-board', square, goal, at });
  }
  for (const { from, to, at } of reading.jumps) {
    const square = [from, to].find((end) => !(Number.isInteger(end) && end >= 1 && end <= goal));
    if (square !== undefined) return failure({ kind: 'off-board', square, goal, at });
  }
  const jumps = [...starts.value.values()].map((jump) => {
    const end = ends.value.get(jump.from) ?? jump.to;
    if (end !== jump.to) changes.push({ kind: 'chain', jump, end, at: jump.at });
    return { from: jump.from, to: end };
  });
  const named = new Set<string>();
  const ignored = reading.ignored
    .filter(({ text }) => !named.has(text) && named.add(text))
    .map((part): ImportNote => ({ kind: 'ignored', ...part }));
  const notes = [...sized.value.notes, ...changes, ...ignored];
  const board = withSquares(plainGame({ ...sized.value.shape, jumps }), actions.value);
  return success({ board, kind: reading.kind, notes });
}

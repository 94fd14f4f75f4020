import { failure, type Result, success } from '../../../../common/core/result.ts';
import { type Place, splitLines } from '../../../../common/core/text.ts';
import { flipped, isLegalSize, NONE, squareAt } from '../grid.ts';
import type { Move } from '../moves.ts';
import { isSolution, type Puzzle, solutionOf } from '../puzzle.ts';
import { type PuzzleFault, TEXT_START } from './faults.ts';
import { parseDescription, parseSize } from './game-id.ts';
import { freshRecord, type GameRecord } from './record.ts';

/** One `KEY:length:value` line. */
interface Entry {
  readonly key: string;
  readonly value: string;
  readonly at: Place;
}

const MOVE_KEYS = ['MOVE', 'SOLVE', 'RESTART'];
const NEEDED_KEYS = ['GAME', 'CPARAMS', 'DESC', 'NSTATES', 'STATEPOS'];

/** Tells whether a text is a save from Simon Tatham's Portable Puzzle Collection. */
export function looksLikeTathamSave(text: string): boolean {
  return /^\s*SAVEFILE\s*:/.test(text);
}

/** Reads the lines. The stated length shows whether a value that we rely on has been cut short. */
function readEntries(text: string): Result<Entry[], PuzzleFault> {
  const entries: Entry[] = [];
  for (const [index, line] of splitLines(text).entries()) {
    if (line.trim() === '') continue;
    const match = /^(\s*(\w+)\s*:(\d+):)(.*)$/s.exec(line.trimEnd());
    const isUsed = match && [...MOVE_KEYS, ...NEEDED_KEYS].includes(match[2]);
    if (!match || (isUsed && match[4].length !== Number(match[3]))) {
      return failure({ kind: 'bad-record', text: line, at: { line: index + 1, column: 1 } });
    }
    entries.push({ key: match[2], value: match[4], at: { line: index + 1, column: match[1].length + 1 } });
  }
  return success(entries);
}

/** Finds a square from Tatham's coordinates, which start at the top left. */
function squareOf(puzzle: Puzzle, x: string, y: string): number {
  const index = squareAt(puzzle, Number(x), Number(y));
  return index === NONE ? NONE : flipped(puzzle, index);
}

/** Reads one move, or gives null. */
function readMove(puzzle: Puzzle, { key, value, at }: Entry): Move | null {
  if (key === 'RESTART') return { kind: 'restart' };
  if (value.startsWith('S')) {
    const numbered = parseDescription(puzzle, value.slice(1), at);
    const solution = numbered.ok ? solutionOf(numbered.value.givens) : [];
    return isSolution(puzzle, solution) ? { kind: 'solve', solution } : null;
  }
  const link = /^L(\d+),(\d+)-(\d+),(\d+)$/.exec(value);
  if (link) {
    const [from, to] = [squareOf(puzzle, link[1], link[2]), squareOf(puzzle, link[3], link[4])];
    return from === NONE || to === NONE ? null : { kind: 'force', from, to };
  }
  const cut = /^([CX])(\d+),(\d+)$/.exec(value);
  const square = cut ? squareOf(puzzle, cut[2], cut[3]) : NONE;
  return square === NONE ? null : { kind: cut?.[1] === 'X' ? 'dissolve' : 'break', square };
}

/** Reads a save of Tatham's Signpost, with its history. */
export function parseTathamSave(text: string): Result<GameRecord, PuzzleFault> {
  const entries = readEntries(text);
  if (!entries.ok) return entries;
  const needed: Entry[] = [];
  for (const key of NEEDED_KEYS) {
    const entry = entries.value.find((candidate) => candidate.key === key);
    if (!entry) return failure({ kind: 'missing-record', key, at: TEXT_START });
    needed.push(entry);
  }
  const [game, size, description, states, current] = needed;
  if (game.value !== 'Signpost') return failure({ kind: 'other-game', text: game.value, at: game.at });
  const grid = parseSize(size.value.replace(/c$/, ''));
  if (!grid || !isLegalSize(grid)) return failure({ kind: 'bad-size', text: size.value, at: size.at });
  const puzzle = parseDescription(grid, description.value, description.at);
  if (!puzzle.ok) return puzzle;

  const moves: Move[] = [];
  for (const entry of entries.value.filter(({ key }) => MOVE_KEYS.includes(key))) {
    const move = readMove(puzzle.value, entry);
    if (!move) return failure({ kind: 'bad-move', text: entry.value, at: entry.at });
    moves.push(move);
  }
  if (moves.length < Number(states.value) - 1)
    return failure({ kind: 'missing-record', key: 'MOVE', at: states.at });
  const played = Number(current.value) - 1;
  if (!Number.isInteger(played) || played < 0 || played > moves.length) {
    return failure({ kind: 'bad-record', text: current.value, at: current.at });
  }
  return success({ ...freshRecord(puzzle.value), moves, played });
}

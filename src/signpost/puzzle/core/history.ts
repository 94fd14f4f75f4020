import { applyMove, type LinkFault, type Move } from './moves.ts';
import { copyOf, deriveNumbers, type Position } from './position.ts';
import type { Puzzle } from './puzzle.ts';

const PARTS = ['next', 'previous', 'letters'] as const;

/** The parts of a position that are never changed in place, so that steps can share them. */
type Notes = Pick<Position, 'ruledOut' | 'checkpoint'>;

/** A move and what it changed, as triples of part, square and old XOR new. The same patch undoes and redoes it. */
interface Step {
  readonly move: Move;
  readonly patch: readonly number[];
  /** The notes that Undo or Redo brings back, if the move changed them. */
  otherNotes: Notes | null;
}

/** Takes the notes from a position. */
function notesOf({ ruledOut, checkpoint }: Position): Notes {
  return { ruledOut, checkpoint };
}

/** Tells whether two positions have the same pencil marks. */
function sameMarks({ ruledOut: first }: Position, { ruledOut: second }: Position): boolean {
  return (
    first.length === second.length && (first === second || first.every((link, at) => link === second[at]))
  );
}

/** Tells whether two positions have the same pencil marks, and checkpoints that are alike. */
function sameNotes(first: Position, second: Position): boolean {
  const [one, other] = [first.checkpoint, second.checkpoint];
  if (!sameMarks(first, second)) return false;
  if (one === other || !one || !other) return one === other;
  return sameMarks(one, other) && patchBetween(one, other).length === 0;
}

/** Lists how two positions differ. */
function patchBetween(before: Position, after: Position): number[] {
  const patch: number[] = [];
  PARTS.forEach((name, part) => {
    const [old, changed] = [before[name], after[name]];
    for (let square = 0; square < old.length; square++) {
      if (old[square] !== changed[square]) patch.push(part, square, old[square] ^ changed[square]);
    }
  });
  return patch;
}

/** A puzzle, its present position, and every move that can be undone or redone. */
export class History {
  readonly puzzle: Puzzle;
  readonly #steps: Step[] = [];
  #position: Position;
  #played = 0;

  /** Starts from a position, with nothing to undo. */
  constructor(puzzle: Puzzle, start: Position) {
    this.puzzle = puzzle;
    this.#position = start;
  }

  /** The present position. Each change makes a new one, so it can be compared by identity. */
  get position(): Position {
    return this.#position;
  }

  /** All the moves, those that can be redone included. */
  get moves(): Move[] {
    return this.#steps.map(({ move }) => move);
  }

  /** How many of the moves are in force. */
  get played(): number {
    return this.#played;
  }

  /** The last move in force. */
  get lastMove(): Move | undefined {
    return this.#steps[this.#played - 1]?.move;
  }

  /** Tells whether a move has been undone. */
  get canRedo(): boolean {
    return this.#played < this.#steps.length;
  }

  /** Makes a move, or says why not. One that changes nothing is not recorded, and keeps what can be redone. */
  play(move: Move): 'made' | 'unchanged' | LinkFault {
    const after = applyMove(this.puzzle, this.#position, move);
    if (!after.ok) return after.error;
    const patch = patchBetween(this.#position, after.value);
    const otherNotes = sameNotes(this.#position, after.value) ? null : notesOf(this.#position);
    if (patch.length === 0 && !otherNotes) return 'unchanged';
    this.#steps.length = this.#played++;
    this.#steps.push({ move, patch, otherNotes });
    this.#position = after.value;
    return 'made';
  }

  /** Takes back the last move, if there is one. */
  undo(): void {
    if (this.#played > 0) this.#toggle(this.#steps[--this.#played]);
  }

  /** Makes the last undone move again, if there is one. */
  redo(): void {
    if (this.canRedo) this.#toggle(this.#steps[this.#played++]);
  }

  /** Applies a step's patch, which undoes the step if it is in force. */
  #toggle(step: Step): void {
    const { patch, otherNotes } = step;
    const position = { ...copyOf(this.#position), ...otherNotes };
    if (otherNotes) step.otherNotes = notesOf(this.#position);
    for (let at = 0; at < patch.length; at += 3) position[PARTS[patch[at]]][patch[at + 1]] ^= patch[at + 2];
    this.#position = { ...position, numbers: deriveNumbers(this.puzzle, position) };
  }
}

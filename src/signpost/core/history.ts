import { applyMove, type LinkFault, type Move } from './moves.ts';
import { copyOf, type Position } from './position.ts';
import type { Puzzle } from './puzzle.ts';

const PARTS = ['next', 'previous', 'letters'] as const;

/** A move and what it changed, as triples of part, square and old XOR new. The same patch undoes and redoes it. */
interface Step {
  readonly move: Move;
  readonly patch: readonly number[];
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
    if (patch.length === 0) return 'unchanged';
    this.#steps.length = this.#played++;
    this.#steps.push({ move, patch });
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
  #toggle({ patch }: Step): void {
    const position = copyOf(this.#position);
    for (let at = 0; at < patch.length; at += 3) position[PARTS[patch[at]]][patch[at + 1]] ^= patch[at + 2];
    this.#position = position;
  }
}

import { applyMove, type LinkFault, type Move } from './moves.ts';
import type { Position } from './position.ts';
import type { Puzzle } from './puzzle.ts';

/** The position is kept after every so many moves. Undo plays on from the last one kept. */
const MOVES_PER_SNAPSHOT = 32;

/** Tells whether two lists of one length hold the same values. */
function sameValues(first: Int16Array, second: Int16Array): boolean {
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** Tells whether two positions have the same links, letters, pencil marks and checkpoint. */
function samePosition(first: Position | null, second: Position | null): boolean {
  if (first === second || !first || !second) return first === second;
  return (
    sameValues(first.next, second.next) &&
    sameValues(first.letters, second.letters) &&
    first.ruledOut.length === second.ruledOut.length &&
    first.ruledOut.every((link, at) => link === second.ruledOut[at]) &&
    samePosition(first.checkpoint, second.checkpoint)
  );
}

/** A puzzle, its present position, and every move that can be undone or redone. */
export class History {
  readonly puzzle: Puzzle;
  readonly #moves: Move[] = [];
  readonly #snapshots: Position[];
  #position: Position;
  #played = 0;

  /** Starts from a position, with nothing to undo. */
  constructor(puzzle: Puzzle, start: Position) {
    this.puzzle = puzzle;
    this.#snapshots = [start];
    this.#position = start;
  }

  /** The present position. It is never changed in place, so it can be compared by identity. */
  get position(): Position {
    return this.#position;
  }

  /** All the moves, those that can be redone included. */
  get moves(): Move[] {
    return [...this.#moves];
  }

  /** How many of the moves are in force. */
  get played(): number {
    return this.#played;
  }

  /** The last move in force. */
  get lastMove(): Move | undefined {
    return this.#moves[this.#played - 1];
  }

  /** Tells whether a move has been undone. */
  get canRedo(): boolean {
    return this.#played < this.#moves.length;
  }

  /** Makes a move, or says why not. One that changes nothing is not recorded, and keeps what can be redone. */
  play(move: Move): 'made' | 'unchanged' | LinkFault {
    const after = applyMove(this.puzzle, this.#position, move);
    if (!after.ok) return after.error;
    if (samePosition(this.#position, after.value)) return 'unchanged';
    this.#moves.length = this.#played++;
    this.#moves.push(move);
    this.#position = after.value;
    if (this.#played % MOVES_PER_SNAPSHOT === 0)
      this.#snapshots[this.#played / MOVES_PER_SNAPSHOT] = after.value;
    return 'made';
  }

  /** Takes back the last move, if there is one. */
  undo(): void {
    if (this.#played > 0) this.goTo(this.#played - 1);
  }

  /** Makes the last undone move again, if there is one. */
  redo(): void {
    if (this.canRedo) this.goTo(this.#played + 1);
  }

  /** Undoes or redoes until `played` moves are in force. */
  goTo(played: number): void {
    const snapshot = Math.floor(played / MOVES_PER_SNAPSHOT);
    this.#position = this.#snapshots[snapshot];
    this.#played = played;
    for (const move of this.#moves.slice(snapshot * MOVES_PER_SNAPSHOT, played)) {
      const after = applyMove(this.puzzle, this.#position, move);
      if (!after.ok) throw new Error(`A move that was made is now refused: ${after.error}`);
      this.#position = after.value;
    }
  }
}

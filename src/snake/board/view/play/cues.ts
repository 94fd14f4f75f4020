import { isLadder, type Jump } from '../../core/board.ts';
import { type Pawn, writtenMove } from '../../core/pawn.ts';
import { HOP_MS, hopTime, motionTime } from './motion.ts';

/** A moment in the showing of a move, for text and sound to follow. A step's `count` runs from 1. */
export type Cue =
  | { readonly kind: 'die' }
  | { readonly kind: 'step'; readonly count: number; readonly square: number }
  | { readonly kind: 'ladder' | 'snake'; readonly jump: Jump }
  /** The pawn has landed on a square with a written move. */
  | { readonly kind: 'forward' | 'back' }
  | { readonly kind: 'arrived' };

/** A cue, and the milliseconds into the move at which the pawn gets there. */
interface TimedCue {
  readonly at: number;
  readonly cue: Cue;
}

/** Lists the cues of a game's last move, in order. */
function cuesOf(pawn: Pawn): TimedCue[] {
  const { route } = pawn;
  if (!route) return [];
  const { steps, jump } = route;
  const cues: TimedCue[] = [{ at: 0, cue: { kind: 'die' } }];
  for (let count = 1; count <= steps.length; count++)
    cues.push({ at: count * HOP_MS, cue: { kind: 'step', count, square: steps[count - 1] } });
  if (jump) cues.push({ at: hopTime(route), cue: { kind: isLadder(jump) ? 'ladder' : 'snake', jump } });
  const by = writtenMove(pawn);
  if (by !== 0) cues.push({ at: hopTime(route), cue: { kind: by > 0 ? 'forward' : 'back' } });
  return [...cues, { at: motionTime(pawn), cue: { kind: 'arrived' } }];
}

/** Hands out the cues of one move at a time, each once. Every move ends in exactly one `arrived`. */
export class CueQueue {
  readonly #listeners: ((cue: Cue) => void)[] = [];
  #waiting: TimedCue[] = [];

  /** Adds a listener for every cue. */
  listen(listener: (cue: Cue) => void): void {
    this.#listeners.push(listener);
  }

  /** Takes on a game's last move, cutting short any earlier one. */
  start(pawn: Pawn): void {
    this.cutShort();
    this.#waiting = cuesOf(pawn);
  }

  /** Hands out the cues that are due. A move that is not animated has an infinite `elapsed`, and no steps to count. */
  advance(elapsed: number): void {
    const due = this.#waiting.filter(({ at }) => at <= elapsed);
    this.#waiting = this.#waiting.slice(due.length);
    for (const { cue } of due) {
      if (cue.kind !== 'step' || Number.isFinite(elapsed))
        for (const listener of this.#listeners) listener(cue);
    }
  }

  /** Skips to the arrival, if a move is under way. */
  cutShort(): void {
    this.#waiting = this.#waiting.slice(-1);
    this.advance(Number.POSITIVE_INFINITY);
  }
}

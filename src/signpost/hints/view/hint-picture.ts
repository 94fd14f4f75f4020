import type { Link } from '../../puzzle/core/position.ts';

/** A link that advice draws: the one to make, one that fails, part of a route, or one that a trial forces. */
export interface HintLine extends Link {
  readonly ink: 'proposed' | 'rejected' | 'route' | 'ghost';
  readonly faint: boolean;
}

/** What advice draws on the board. */
export class HintPicture {
  /** The squares that stay bright while the rest of the board is dimmed. */
  readonly lit = new Set<number>();
  /** The squares that the advice is about. */
  readonly ringed = new Set<number>();
  readonly crossed = new Set<number>();
  readonly deadEnds = new Set<number>();
  /** The capitals that stand on blank squares. */
  readonly capitals = new Map<number, string>();
  /** For the square that each of a trial's links leads to, the link's place in the trial. */
  readonly steps = new Map<number, number>();
  /** Whether the player is to search the dimmed squares too, so that they must stay easy to read. */
  searching = false;
  readonly lines: HintLine[] = [];

  /** Lights some squares. */
  light(squares: readonly number[]): void {
    for (const square of squares) this.lit.add(square);
  }

  /** Lights some squares, and rings them. */
  ring(...squares: readonly number[]): void {
    this.light(squares);
    for (const square of squares) this.ringed.add(square);
  }

  /** Lights a square, and crosses it out. */
  cross(square: number): void {
    this.lit.add(square);
    this.crossed.add(square);
  }

  /** Draws a link, and lights its ends. */
  draw({ from, to }: Link, ink: HintLine['ink'], faint = false): void {
    this.light([from, to]);
    this.lines.push({ from, to, ink, faint });
  }
}

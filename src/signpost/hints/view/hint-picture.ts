import type { Link } from '../../puzzle/core/position.ts';
import type { Numbered } from '../core/hint.ts';

/** A link that advice draws: one that is right, one that is only tried, one that this forces, or part of a route that arrives or fails. */
export interface HintLine extends Link {
  readonly ink: 'right' | 'tried' | 'forced' | 'route' | 'failing';
  readonly faint: boolean;
}

/** A ring says where to look, or marks a dead end, or a square that was a way and fails. */
export type Ring = 'look' | 'dead-end' | 'failing';

/** What advice draws on the board. */
export class HintPicture {
  /** The squares that stay bright while the rest of the board is dimmed. */
  readonly lit = new Set<number>();
  readonly rings = new Map<number, Ring>();
  /** The capitals that stand on blank squares. */
  readonly capitals = new Map<number, string>();
  /** The numbers that the reason rests on. Those that the board does not show yet are written in. */
  readonly numbers = new Map<number, number>();
  /** Whether the player is to search the dimmed squares too, so that they must stay easy to read. */
  searching = false;
  readonly lines: HintLine[] = [];

  /** Counts the forced links, which play in the order in which they were drawn. */
  get forced(): number {
    return this.lines.filter(({ ink }) => ink === 'forced').length;
  }

  /** Lights some squares. */
  light(squares: readonly number[]): void {
    for (const square of squares) this.lit.add(square);
  }

  /** Lights some squares, and rings them. A dead end keeps its ring. */
  ring(squares: readonly number[], ring: Ring): void {
    this.light(squares);
    for (const square of squares) if (this.rings.get(square) !== 'dead-end') this.rings.set(square, ring);
  }

  /** Lights some squares, and gives each its number. */
  number(squares: readonly Numbered[]): void {
    for (const { square, number } of squares) {
      this.lit.add(square);
      this.numbers.set(square, number);
    }
  }

  /** Draws a link, and lights its ends unless it is a forced link in the background. */
  draw({ from, to }: Link, ink: HintLine['ink'], faint = false): void {
    if (!faint || ink !== 'forced') this.light([from, to]);
    this.lines.push({ from, to, ink, faint });
  }

  /** Draws some routes. A link that they share, or that is drawn already, is drawn once. */
  drawRoutes(routes: readonly (readonly number[])[], ink: 'route' | 'failing', faint: boolean): void {
    for (const route of routes) {
      route.slice(1).forEach((to, index) => {
        const from = route[index];
        if (!this.lines.some((line) => line.from === from && line.to === to))
          this.draw({ from, to }, ink, faint);
      });
    }
  }
}

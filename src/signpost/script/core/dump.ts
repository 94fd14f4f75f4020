import { areaOf, COMPASS, NONE, readingOrder } from '../../puzzle/core/grid.ts';
import { formatLabel, isSolved, labelsOf, numberOf } from '../../puzzle/core/labels.ts';
import type { Position } from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';

const CELL_WIDTH = 6;

/** Draws a board in text, byte for byte as the CS61B program does. */
export function formatDump(puzzle: Puzzle, position: Position): string {
  const labels = labelsOf(position);
  /** Writes the top half of a square: `+` on a given, then the label. */
  const upper = (square: number): string =>
    (puzzle.givens[square] > 0 ? '+' : '') + formatLabel(labels[square]);
  /** Writes the bottom half: `.` for a missing predecessor, `o` for a missing successor, then the arrow. */
  const lower = (square: number): string => {
    const number = numberOf(labels[square]);
    const before = position.previous[square] === NONE && number !== 1 ? '.' : ' ';
    const after = position.next[square] === NONE && number !== areaOf(puzzle) ? 'o' : ' ';
    return `${before}${after} ${COMPASS[puzzle.arrows[square]] ?? ' *'}`;
  };

  const rule = `${`+${'-'.repeat(CELL_WIDTH)}`.repeat(puzzle.width)}+`;
  const lines = [`B[ ${puzzle.width}x${puzzle.height}${isSolved(puzzle, position) ? ' (SOLVED)' : ''}`, rule];
  const order = readingOrder(puzzle);
  for (let start = 0; start < order.length; start += puzzle.width) {
    const row = order.slice(start, start + puzzle.width);
    for (const half of [upper, lower])
      lines.push(`|${row.map((square) => half(square).padEnd(CELL_WIDTH)).join('|')}|`);
    lines.push(rule);
  }
  return `${lines.join('\n')}]\n`;
}

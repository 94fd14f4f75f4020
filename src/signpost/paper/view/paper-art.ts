import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK } from '../../../common/view/colour.ts';
import { centreOf, clamp } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, traceStar } from '../../../common/view/shapes.ts';
import { areaOf, type Grid, NONE, readingOrder } from '../../puzzle/core/grid.ts';
import { formatLabel, labelsOf } from '../../puzzle/core/labels.ts';
import type { Position } from '../../puzzle/core/position.ts';
import { numbersOf, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import { boxOf, type Layout, layOut, sizeFor } from '../../puzzle/view/layout.ts';
import { traceArrow } from '../../puzzle/view/square-art.ts';

/** The width of a bold digit, as a share of the font size. */
const DIGIT_WIDTH = 0.7;

// The measures below are shares of a square's side.

/** Arrows keep to the bottom right corner, which leaves the rest of a square to write in. */
const ARROW = { centre: 0.79, reach: 0.145 };
const STAR_RADIUS = 0.165;
/** A label stands above the arrows, so it can take the square's whole width. */
const LABEL = { y: 0.36, size: 0.42, width: 0.84 };
/** An answer is printed small, so its numbers fill their squares and its lines are heavier. */
const ANSWER = { size: 0.56, width: 0.82 };
const LINE_WIDTHS = { puzzle: 0.016, answer: 0.028 };

/** The player's labels are this much smaller than the givens, as well as lighter. */
const PLAYER_SCALE = 0.82;

/** All numbers share one font size, at which the longest fits the width. */
function numberSize({ grid, cell }: Layout, { size, width }: { size: number; width: number }): number {
  return cell * Math.min(size, width / (DIGIT_WIDTH * String(areaOf(grid)).length));
}

/** Paints the lines between the squares and a heavier frame, on whole pixels so that a PNG has them sharp. */
function paintGrid(cr: Cairo.Context, { grid, box, cell }: Layout, lineWidth: number): void {
  const line = Math.max(1, Math.round(cell * lineWidth));
  const frame = Math.round(line * 2.5);
  for (let column = 1; column < grid.width; column++)
    cr.rectangle(box.x + column * cell - (line >> 1), box.y, line, box.height);
  for (let row = 1; row < grid.height; row++)
    cr.rectangle(box.x, box.y + row * cell - (line >> 1), box.width, line);
  for (const x of [box.x - frame, box.x + box.width]) cr.rectangle(x, box.y, frame, box.height);
  for (const y of [box.y - frame, box.y + box.height])
    cr.rectangle(box.x - frame, y, box.width + 2 * frame, frame);
  fill(cr, BLACK);
}

/** `paintSquare` is called in reading order, so that the text of the output is in that order too. */
function gridArtwork(
  grid: Grid,
  lineWidth: number,
  paintSquare: (cr: Cairo.Context, layout: Layout, square: number) => void,
): Artwork {
  const size = sizeFor(grid, Math.round(clamp(1400 / Math.max(grid.width, grid.height), 56, 160)));
  const layout = layOut(grid, size);
  return {
    size,
    paint: (cr) => {
      paintGrid(cr, layout, lineWidth);
      for (const square of readingOrder(grid)) paintSquare(cr, layout, square);
    },
  };
}

/** Draws a puzzle in black on white. With a position, it shows the player's labels too. */
export function paperPuzzle(puzzle: Puzzle, position?: Position): Artwork {
  const labels = position ? labelsOf(position).map(formatLabel) : [];
  return gridArtwork(puzzle, LINE_WIDTHS.puzzle, (cr, layout, square) => {
    const [{ x, y }, { cell }] = [boxOf(layout, square), layout];
    const corner = { x: x + cell * ARROW.centre, y: y + cell * ARROW.centre };
    if (puzzle.arrows[square] === NONE) traceStar(cr, corner, cell * STAR_RADIUS);
    else traceArrow(cr, corner, cell * ARROW.reach, puzzle.arrows[square]);
    fill(cr, BLACK);

    const given = puzzle.givens[square] > 0;
    const text = given ? String(puzzle.givens[square]) : labels[square];
    if (!text) return;
    const size = numberSize(layout, LABEL) * (given ? 1 : PLAYER_SCALE);
    const at = { x: x + cell / 2, y: y + cell * LABEL.y };
    paintText(cr, text, at, { size, colour: BLACK, bold: given, maxWidth: cell * LABEL.width });
  });
}

/** Draws a solution as a grid of numbers, with the givens in bold. */
export function paperAnswer(puzzle: Puzzle, solution: Solution): Artwork {
  const numbers = numbersOf(solution);
  return gridArtwork(puzzle, LINE_WIDTHS.answer, (cr, layout, square) =>
    paintText(cr, String(numbers[square]), centreOf(boxOf(layout, square)), {
      size: numberSize(layout, ANSWER),
      colour: BLACK,
      bold: puzzle.givens[square] > 0,
    }),
  );
}

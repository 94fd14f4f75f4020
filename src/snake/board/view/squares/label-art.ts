import type Cairo from 'cairo';
import type { Colour } from '../../../../common/view/colour.ts';
import { type Box, clamp } from '../../../../common/view/geometry.ts';
import { fitParagraph, measureParagraph, paintParagraph } from '../../../../common/view/paragraph.ts';
import { fill, fillAndStroke, paintAt, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { type Shape, sideOf } from '../../core/board.ts';
import type { Labels } from '../../core/labels/labels.ts';
import { inViewOf } from '../in-view.ts';
import { boxOf, cornerOf, type Grid } from '../layout.ts';

/** The colours of the words, and of the plate that keeps them readable where a jump passes. */
export interface LabelColours {
  readonly ink: Colour;
  readonly plate: Colour;
  /** Below 1, a jump shows faintly through the plate. */
  readonly opacity?: number;
  /** Tells whether a plate, given in board units, is outlined: in line art it must close the jumps that it cuts. */
  readonly outlines?: (plate: Box) => boolean;
}

/** Where labels stand in their squares. All lengths here are in hundredths of a square. */
export interface LabelPlacing {
  readonly roomOf: (square: number) => Box;
  /** Where a label stands in a room that it does not fill: 0 at the top, 1 at the bottom. */
  readonly drop: number;
  /** A label that does not fit at this font size is cut short. */
  readonly smallest: number;
}

const UNITS = 100;
/** The smallest print that can be read, in points. */
const SMALLEST_PRINT = 6;
/** On paper the top of a square is for its number, its tag and the end of a jump. */
const PAPER_ROOM: Box = { x: 5, y: 33, width: 90, height: 63 };
const ON_PAPER: LabelPlacing = { roomOf: () => PAPER_ROOM, drop: 0.6, smallest: 2 };
/** The plate reaches this far beyond the words on each side. */
const PLATE_MARGIN = 2.5;
const OUTLINE = 1.2;
/** All labels shrink to this share of the middling size, at most, to match a long one. A longer one shrinks alone. */
const LEAST_SHARE = 0.75;

/** A short label takes more of its square on a large board, whose squares are small. */
function largestSize(shape: Shape): number {
  return clamp(sideOf(shape) * 1.3, 22, 36);
}

/** Labels share one font size, except those that are much longer than most. */
export function sizeLabels(labels: Labels, shape: Shape, placing = ON_PAPER): Map<number, number> {
  const { roomOf, smallest } = placing;
  const range = { smallest, largest: Math.max(largestSize(shape), smallest) };
  // A large board repeats its sums many times.
  const known = new Map<string, number>();
  const fitting = [...labels].map(([square, text]) => {
    const room = roomOf(square);
    const key = `${room.width} ${room.height} ${text}`;
    const size = known.get(key) ?? fitParagraph(text, room, range) ?? smallest;
    known.set(key, size);
    return { square, size };
  });
  const sizes = fitting.map(({ size }) => size).sort((first, second) => first - second);
  const common = sizes.find((size) => size >= sizes[sizes.length >> 1] * LEAST_SHARE) ?? smallest;
  return new Map(fitting.map(({ square, size }) => [square, Math.min(size, common)]));
}

/** Lists the squares whose labels would be too small to read, if a square is printed so many points wide. */
export function labelsTooLong(labels: Labels, shape: Shape, cellPoints: number): number[] {
  const size = (SMALLEST_PRINT / cellPoints) * UNITS;
  const range = { smallest: size, largest: Math.min(size, largestSize(shape)) };
  return [...labels]
    .filter(([, text]) => fitParagraph(text, PAPER_ROOM, range) === null)
    .map(([square]) => square)
    .sort((first, second) => first - second);
}

/** Converts a box from one square's own units to the board's. */
function inBoardUnits({ x, y, width, height }: Box, shape: Shape, square: number): Box {
  const corner = cornerOf(shape, square);
  return { x: corner.x + x / UNITS, y: corner.y + y / UNITS, width: width / UNITS, height: height / UNITS };
}

/** Paints each label on a plate in its square, wrapped and shrunk to fit. */
export function paintLabels(
  cr: Cairo.Context,
  { grid }: { readonly grid: Grid },
  labels: Labels,
  colours: LabelColours,
  placing = ON_PAPER,
): void {
  const inView = inViewOf(cr, grid);
  for (const [square, size] of sizeLabels(labels, grid, placing)) {
    if (!inView(square)) continue;
    const text = labels.get(square) ?? '';
    const room = placing.roomOf(square);
    const taken = measureParagraph(text, room.width, { size });
    const height = Math.min(taken.height, room.height);
    const y = room.y + (room.height - height) * placing.drop;
    const width = taken.width + 2 * PLATE_MARGIN;
    const plate = { x: room.x + (room.width - width) / 2, y, width, height };
    const outlined = colours.outlines?.(inBoardUnits(plate, grid, square));
    paintAt(cr, boxOf(grid, square), grid.cell / UNITS, 0, () => {
      traceRoundedBox(cr, plate, PLATE_MARGIN * 1.6);
      if (outlined) fillAndStroke(cr, colours.plate, colours.ink, OUTLINE);
      else fill(cr, colours.plate, colours.opacity);
      const cut = taken.height > room.height + 1;
      paintParagraph(cr, text, { ...room, y }, { size, colour: colours.ink, align: 0.5, cut });
    });
  }
}

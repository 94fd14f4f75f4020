import type Cairo from 'cairo';
import { type Box, centreOf, inset } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  tracePolygon,
  traceRoundedBox,
} from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf, type Shape, sideOf } from '../../board/core/board.ts';
import { inViewOf } from '../../board/view/in-view.ts';
import { boxOf, cornerOf, frameOf, type Grid } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { LOOK_TABLE } from '../../board/view/looks/table.ts';
import type { Cover } from './cover.ts';

/** The height that each of the two signs adds to a board, as a share of the picture's longer side. */
export const SIGN_ROOM = 0.05;
/** An arrowhead that points along +x, and reaches 1 from the origin. */
const DART = [
  { x: 0.9, y: 0 },
  { x: -0.7, y: 1 },
  { x: -0.45, y: 0 },
  { x: -0.7, y: -1 },
];
const ARROW = [
  { x: 1, y: 0 },
  { x: 0, y: 0.9 },
  { x: 0, y: 0.36 },
  { x: -0.9, y: 0.36 },
  { x: -0.9, y: -0.36 },
  { x: 0, y: -0.36 },
  { x: 0, y: -0.9 },
];

/** Paints a wall between each two rows, open where the path turns, so that the squares make one winding road. */
function paintWalls(cr: Cairo.Context, shape: Shape, palette: Palette): void {
  const { columns, rows } = shape;
  for (let row = 1; row < rows; row++) {
    cr.moveTo(row % 2 === 1 ? 0 : 1, rows - row);
    cr.relLineTo(columns - 1, 0);
  }
  stroke(cr, palette.ink, Math.min(0.045, 0.01 + sideOf(shape) * 0.0018));
}

/** Shows the way, under the jumps: walls, and an arrowhead from each square to the next unless it would be half hidden. */
export function paintWay(
  cr: Cairo.Context,
  grid: Grid,
  cover: Cover | null,
  labelled: boolean,
  palette: Palette,
): void {
  const { cell, origin } = grid;
  const inView = inViewOf(cr, grid);
  const reach = labelled ? 0.055 : Math.min(0.095, 0.055 + sideOf(grid) * 0.0025);
  // Arrowheads keep clear of numbers, and of words: how far down one is in a row, and how far up at a turn.
  const [down, up] = labelled ? [0.28, 0] : [0.5, reach * 0.7];
  paintAt(cr, origin, cell, 0, () => {
    paintWalls(cr, grid, palette);
    for (let square = 1; square < goalOf(grid); square++) {
      const [from, to] = [cornerOf(grid, square), cornerOf(grid, square + 1)];
      const at = { x: (from.x + to.x + 1) / 2, y: to.y < from.y ? from.y - up : from.y + down };
      if (cover?.under(inset({ ...at, width: 0, height: 0 }, -reach))) continue;
      if (inView(square))
        paintAt(cr, at, reach, Math.atan2(to.y - from.y, to.x - from.x), () => tracePolygon(cr, DART));
      cover?.add(at, reach);
    }
    fill(cr, palette.ink);
  });
}

/** Paints a chequered flag, which reaches 1 from the origin. */
function paintFlag(cr: Cairo.Context, { inlay }: Palette): void {
  for (let tile = 0; tile < 12; tile += 2) {
    const row = tile >> 2;
    cr.rectangle(((tile % 4) + (row % 2)) * 0.45 - 0.9, row * 0.45 - 0.9, 0.45, 0.45);
  }
  fill(cr, inlay);
  cr.rectangle(-0.9, -0.9, 1.8, 1.35);
  cr.moveTo(-0.9, 0);
  cr.lineTo(-0.9, 1);
  stroke(cr, inlay, 0.12);
}

/** Paints a sign that sits on the frame, with an emblem at its outer end and words beside it. */
function paintSign(
  cr: Cairo.Context,
  box: Box,
  text: string,
  onLeft: boolean,
  palette: Palette,
  paintEmblem: () => void,
): void {
  const { rounding } = LOOK_TABLE[palette.look];
  const { height } = box;
  const { x, y } = centreOf(box);
  traceRoundedBox(cr, inset(box, height * 0.04), height * 0.3 * rounding);
  fillAndStroke(cr, palette.frame, palette.inlay, height * 0.042);
  const outward = onLeft ? -1 : 1;
  paintAt(cr, { x: x + outward * (box.width / 2 - height * 0.6), y }, height * 0.27, 0, paintEmblem);
  const style = {
    size: height * 0.52,
    colour: palette.inlay,
    bold: true,
    maxWidth: box.width - height * 1.3,
  };
  paintText(cr, text, { x: x - outward * height * 0.36, y }, style);
}

/** Paints the signs for the start, under the first square, and for the finish, over the last. `room` is the height for each. */
export function paintSigns(cr: Cairo.Context, grid: Grid, room: number, palette: Palette): void {
  const { cell, origin } = grid;
  const band = origin.x - frameOf(grid).x;
  const height = room + band * 0.75;
  const size = { width: height * 3.5, height };
  const start = { ...size, x: origin.x, y: origin.y + grid.rows * cell + band * 0.15 };
  paintSign(cr, start, tr('Start'), true, palette, () => {
    cr.rotate(-Math.PI / 2);
    tracePolygon(cr, ARROW);
    fill(cr, palette.inlay);
  });
  const onLeft = grid.rows % 2 === 0;
  const x = boxOf(grid, goalOf(grid)).x + (onLeft ? 0 : cell - size.width);
  const finish = { ...size, x, y: origin.y - band * 0.15 - height };
  paintSign(cr, finish, tr('Finish!'), onLeft, palette, () => paintFlag(cr, palette));
}

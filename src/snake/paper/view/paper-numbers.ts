import type Cairo from 'cairo';
import { type Box, centreOf, inset } from '../../../common/view/geometry.ts';
import { goalOf, jumpsInPlay, type Shape, sideOf } from '../../board/core/board.ts';
import { inViewOf } from '../../board/view/in-view.ts';
import { jumpLayoutOf } from '../../board/view/jumps/course.ts';
import { cornerOf, type Grid, project } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { BoardPicture, Shading } from '../../board/view/squares/board-picture.ts';
import { lengthOf, paintDigits, paintPatch, paintTag, TAG } from '../../board/view/squares/digit-art.ts';
import { LANE } from '../../board/view/squares/square-plan.ts';
import type { Cover } from './cover.ts';

/** The gap between a square's edge and what is written in it, in board units. */
const MARGIN = 0.03;
/** The rim of a number's or tag's box that may touch a jump, as a share of its height. */
const PADDING = 0.16;
/** The width that the end of a jump leaves free at the top of a labelled square. */
const ROOM_BESIDE_END = 0.59;
const LEAST_TAG_SHARE = 0.6;

/** How the numbers of one board are written. */
export interface Numbering {
  readonly palette: Palette;
  readonly shade: Shading;
  /** Null on a board so full that everything is covered. */
  readonly cover: Cover | null;
  /** Keeps numbers and tags small and at the top, above the words. */
  readonly labelled: boolean;
  /** Makes numbers larger, keeps them to one corner, and outlines their patches to close the shapes that those cut. */
  readonly lineArt: boolean;
  /** The squares are full of dots, so every number needs its patch. */
  readonly dotted: boolean;
}

/** The size is in board units. Numbers take more of a small square. */
function numberSize(shape: Shape, labelled: boolean, lineArt = false): number {
  const side = sideOf(shape);
  const wanted = labelled ? Math.min(0.13 + side * 0.003, 0.2) : Math.min(0.17 + side * 0.005, 0.3);
  const larger = labelled ? Math.min(wanted * 1.3, 0.22) : Math.min(wanted * 1.35, 0.34);
  return Math.min(lineArt ? larger : wanted, (1 - 2 * MARGIN) / (lengthOf(goalOf(shape)) + 0.4));
}

/** The boxes are in board units, in the order top left, top right, bottom left, bottom right. */
function cornersFor(shape: Shape, square: number, width: number, height: number): Box[] {
  const { x, y } = cornerOf(shape, square);
  return [y + MARGIN, y + 1 - MARGIN - height].flatMap((top) =>
    [x + MARGIN, x + 1 - MARGIN - width].map((left) => ({ x: left, y: top, width, height })),
  );
}

/** Picks the place that hides least. A later one must be clearly better. */
function bestOf(places: readonly Box[], cover: Cover | null): Box {
  const costs = places.map(
    (place, index) => (cover?.under(inset(place, place.height * PADDING)) ?? 0) + index * 0.005,
  );
  return places[costs.indexOf(Math.min(...costs))];
}

/** Tells whether two boxes share any room. */
function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Lets a tall tag at a square's foot hang over the edge, below the head or foot that it belongs to. */
function lowered(tag: Box): Box {
  return tag.y % 1 > 0.5 ? { ...tag, y: Math.max(tag.y, Math.floor(tag.y) + 0.8) } : tag;
}

/** Puts a tag beside a number, shrunk to clear the head or foot in the top right corner, or else under the number. */
function nextTo(number: Box, tag: Box): Box {
  const share = Math.min(1, (ROOM_BESIDE_END - number.width) / tag.width);
  if (share < LEAST_TAG_SHARE)
    return { ...tag, x: number.x, y: number.y + number.height * (1 - PADDING / 2) };
  const [width, height] = [tag.width * share, tag.height * share];
  return { x: number.x + number.width, y: centreOf(number).y - height / 2, width, height };
}

/** Moves a number from its square's corner, out of the lanes in which jumps pass. Its box has margins of its own. */
function besideLanes(corner: Box): Box {
  const shift = LANE - MARGIN - corner.height * PADDING;
  return { ...corner, x: corner.x + shift, y: corner.y + shift };
}

/** Turns a box from board units into the units of the drawing. */
function projected(grid: Grid, box: Box): Box {
  return { ...project(grid, box), width: box.width * grid.cell, height: box.height * grid.cell };
}

/** Writes a square's number in its freest corner, on a patch if a jump is there too, and gives its place. */
function paintNumber(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  square: number,
  numbering: Numbering,
): Box {
  const { routed } = jumpLayoutOf(board);
  const { palette, shade, cover, labelled, lineArt, dotted } = numbering;
  const size = numberSize(grid, labelled, lineArt);
  const corners = cornersFor(grid, square, size * (lengthOf(square) + 0.4), size * 1.15);
  const place = labelled ? besideLanes(corners[0]) : bestOf(corners.slice(0, lineArt ? 1 : 4), cover);
  const box = projected(grid, place);
  const crossed = !cover || (!routed && cover.under(inset(place, place.height * PADDING)) > 0);
  if (dotted || crossed) {
    paintPatch(cr, box, shade(square), lineArt && cover ? palette.ink : undefined);
  }
  paintDigits(cr, square, centreOf(box), size * grid.cell, palette);
  return place;
}

/** Writes each square's number once, as text, and tags the start of each jump. */
export function paintPaperNumbers(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  numbering: Numbering,
): void {
  const { palette, cover, labelled } = numbering;
  const starts = new Map(jumpsInPlay(board).map((jump) => [jump.from, jump]));
  const inView = inViewOf(cr, grid);
  for (let square = 1; square <= goalOf(board); square++) {
    if (!inView(square)) continue;
    const number = paintNumber(cr, { board, grid }, square, numbering);
    const jump = starts.get(square);
    if (!jump) continue;
    const length = lengthOf(jump.to) + TAG.arrow + TAG.margins;
    const size = Math.min(numberSize(grid, labelled) * 0.75, (1 - 2 * MARGIN) / length);
    const corners = cornersFor(grid, square, size * length, size * 1.25);
    const free = corners
      .filter((corner) => !overlap(corner, number))
      .reverse()
      .map(lowered);
    const place = labelled ? nextTo(number, corners[0]) : bestOf(free, cover);
    paintTag(cr, jump, projected(grid, place), (place.width / length) * grid.cell, palette);
  }
}

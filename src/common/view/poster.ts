import type Cairo from 'cairo';
import type { Artwork } from './artwork.ts';
import { BLACK } from './colour.ts';
import { type Box, inset, type Size } from './geometry.ts';
import { paintArtworkIn } from './page-layout.ts';
import type { Page, Paper, PosterGrid } from './paper.ts';
import { paintParagraph } from './paragraph.ts';
import { clipTo, strokeBlunt, traceLine } from './shapes.ts';
import { tr } from './translate.ts';

/** How much of the picture two neighbouring sheets share, in points: 10 mm. */
export const OVERLAP = 28.35;
/** The white edge of each sheet, which holds the marks and the words. */
const MARGIN = 40;
/** A mark runs outwards, between these distances from the picture. */
const [MARK_START, MARK_END] = [3, 14];
const CAPTION_SIZE = 7.5;

/** One sheet's share of a poster. Columns and rows count from 0. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  /** The part of the whole poster that the sheet shows. */
  readonly part: Box;
}

/** The picture may cover all of a sheet but its margins. */
function windowOf({ width, height }: Paper): Box {
  return inset({ x: 0, y: 0, width, height }, MARGIN);
}

/** The size is in points, after the sheets are overlapped and glued. */
export function posterSize(paper: Paper, { columns, rows }: PosterGrid): Size {
  const { width, height } = windowOf(paper);
  return { width: columns * (width - OVERLAP) + OVERLAP, height: rows * (height - OVERLAP) + OVERLAP };
}

/** Shares a poster out among its sheets, row by row. */
export function tilesOf(paper: Paper, { columns, rows }: PosterGrid): Tile[] {
  const { width, height } = windowOf(paper);
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      column,
      row,
      part: { x: column * (width - OVERLAP), y: row * (height - OVERLAP), width, height },
    };
  });
}

/** Marks both ends of an upright line at `x`, above and below a box. */
function traceUprightMarks(cr: Cairo.Context, box: Box, x: number): void {
  for (const [edge, away] of [
    [box.y, -1],
    [box.y + box.height, 1],
  ])
    traceLine(
      cr,
      [MARK_START, MARK_END].map((reach) => ({ x, y: edge + away * reach })),
    );
}

/** Marks both ends of a level line at `y`, left and right of a box. */
function traceLevelMarks(cr: Cairo.Context, box: Box, y: number): void {
  for (const [edge, away] of [
    [box.x, -1],
    [box.x + box.width, 1],
  ])
    traceLine(
      cr,
      [MARK_START, MARK_END].map((reach) => ({ x: edge + away * reach, y })),
    );
}

/** Paints solid marks where a sheet is cut, and dotted ones where the next sheet's cut edge will lie. */
function paintMarks(cr: Cairo.Context, box: Box, { column, row }: Tile, { columns, rows }: PosterGrid): void {
  // The cut is in the middle of the overlap, so that a crooked one leaves no white gap.
  const seams = inset(box, OVERLAP / 2);
  if (column > 0) traceUprightMarks(cr, box, seams.x);
  if (row > 0) traceLevelMarks(cr, box, seams.y);
  strokeBlunt(cr, BLACK, 0.75);
  if (column < columns - 1) traceUprightMarks(cr, box, seams.x + seams.width);
  if (row < rows - 1) traceLevelMarks(cr, box, seams.y + seams.height);
  cr.setDash([1.2, 1.2], 0);
  strokeBlunt(cr, BLACK, 0.75);
  cr.setDash([], 0);
}

/** Names a sheet's place, and says how to join it, in the margin below the picture. */
function paintCaption(
  cr: Cairo.Context,
  box: Box,
  { column, row }: Tile,
  { columns, rows }: PosterGrid,
): void {
  const place = tr('Row {row} of {rows}, column {column} of {columns}.', {
    row: row + 1,
    rows,
    column: column + 1,
    columns,
  });
  const advice = tr('Cut at the solid marks, and glue the cut edge to the dotted marks.');
  const line = { ...inset(box, OVERLAP), y: box.y + box.height + MARK_START };
  paintParagraph(cr, `${place} ${advice}`, line, { size: CAPTION_SIZE, colour: BLACK, align: 0.5 });
}

/** Spreads artwork over several sheets, as large as fits in the middle of `posterSize`. */
export function posterPages(artwork: Artwork, paper: Paper, grid: PosterGrid): Page[] {
  const [box, whole] = [windowOf(paper), posterSize(paper, grid)];
  return tilesOf(paper, grid).map((tile) => ({
    size: paper,
    paint: (cr) => {
      cr.save();
      clipTo(cr, box);
      paintArtworkIn(cr, artwork, { x: box.x - tile.part.x, y: box.y - tile.part.y, ...whole });
      cr.restore();
      paintMarks(cr, box, tile, grid);
      paintCaption(cr, box, tile, grid);
    },
  }));
}

import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box, Size } from '../../../common/view/geometry.ts';
import type { PageWords } from '../../../common/view/page-layout.ts';
import { bodyOf, layOutPage, paintArtworkIn } from '../../../common/view/page-layout.ts';
import type { Page, Paper, PosterGrid } from '../../../common/view/paper.ts';
import { fitParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { posterPages, posterSize } from '../../../common/view/poster.ts';
import type { Shape } from '../../board/core/board.ts';
import { fitGrid } from '../../board/view/layout.ts';
import type { Look } from '../../board/view/looks/names.ts';
import type { Ink } from './inks.ts';
import { fitsOneSheet } from './papers.ts';
import { boardSizeOf } from './print-art.ts';
import { layOutSheet } from './sheet-layout.ts';
import { type PrintedRules, paintRules, roomFor, rulesSize } from './sheet-rules.ts';

/** All that is on one board's sheet. */
export interface Sheet {
  readonly title: string;
  readonly footer: string;
  readonly shape: Shape;
  readonly artwork: Artwork;
  readonly rules: PrintedRules;
  readonly ink: Ink;
  readonly look: Look;
}

/** What a sheet is printed on: one piece of paper, or several that make a poster. */
export interface Format {
  readonly paper: Paper;
  readonly poster?: PosterGrid;
}

/** The height of a poster's title, as a share of its shorter side, and that of its footer in points. */
const TITLE_SHARE = 0.085;
const FOOTER_HEIGHT = 20;

/** A page is turned only if that makes the board this many times as large. */
const WORTH_TURNING = 1.12;
/** The smallest type for the rules, in points. */
const SMALLEST_RULES = 6;

/** The board and the rules get the room between the poster's title and its footer. */
function posterBodyOf({ title }: Sheet, { width, height }: Size): Box {
  const y = title ? Math.min(width, height) * TITLE_SHARE : 0;
  // The pen of a card's edge reaches a little beyond it.
  return { x: 2, y, width: width - 4, height: height - y - FOOTER_HEIGHT };
}

/** Paints the board and the rules. */
function paintBody(cr: Cairo.Context, { artwork, rules, ink, look }: Sheet, body: Box): void {
  const layout = layOutSheet(body, artwork.size, roomFor(rules));
  paintArtworkIn(cr, artwork, layout.board);
  paintRules(cr, rules, layout.rules, ink, look);
}

/** Draws the poster in one piece, before it is cut into sheets. */
function posterArtwork(sheet: Sheet, size: Size): Artwork {
  const body = posterBodyOf(sheet, size);
  const head = { ...body, y: 0, height: body.y * 0.9 };
  const foot = { ...body, y: body.y + body.height, height: FOOTER_HEIGHT };
  const range = { largest: head.height * 0.7, smallest: head.height * 0.2, bold: true };
  const style = { colour: BLACK, middle: true, cut: true };
  return {
    size,
    paint: (cr) => {
      if (sheet.title) {
        const font = { size: fitParagraph(sheet.title, head, range) ?? range.smallest, bold: true };
        paintParagraph(cr, sheet.title, head, { ...style, ...font, align: 0.5 });
      }
      paintBody(cr, sheet, body);
      paintParagraph(cr, sheet.footer, foot, { ...style, size: 8 });
    },
  };
}

/** Returns the width of the board's picture in a body, in points. */
function widthIn({ artwork, rules }: Sheet, body: Box): number {
  return layOutSheet(body, artwork.size, roomFor(rules)).board.width;
}

/** Sets a sheet's page upright, or on its side for a wide board, unless the paper's measures say how it lies. */
function pageWordsOf(sheet: Sheet, paper: Paper): PageWords {
  const [upright, turned] = [false, true].map((landscape) => ({ ...sheet, landscape }));
  const gain = widthIn(sheet, bodyOf(paper, turned)) / widthIn(sheet, bodyOf(paper, upright));
  return gain > WORTH_TURNING && !paper.measured ? turned : upright;
}

/** Finds the room for the board and the rules, if every sheet of a format is used. */
function bodyIn(sheet: Sheet, { paper, poster }: Format): Box {
  return poster ? posterBodyOf(sheet, posterSize(paper, poster)) : bodyOf(paper, pageWordsOf(sheet, paper));
}

/** Returns the width of the board's picture in a format, in points. */
function boardWidthOf(sheet: Sheet, format: Format): number {
  return widthIn(sheet, bodyIn(sheet, format));
}

/** Drops the rows and columns of a poster that make the board no larger, and so would be nearly blank. */
function trimmed(sheet: Sheet, { paper, poster }: Format): Format {
  if (!poster || fitsOneSheet(sheet.shape, poster)) return { paper };
  const { columns, rows } = poster;
  const width = boardWidthOf(sheet, { paper, poster });
  const smaller = [
    { columns, rows: rows - 1 },
    { columns: columns - 1, rows },
  ].find((grid) => grid.rows * grid.columns > 0 && boardWidthOf(sheet, { paper, poster: grid }) > width - 1);
  return smaller ? trimmed(sheet, { paper, poster: smaller }) : { paper, poster };
}

/** The width is in points, as printed. */
export function squareWidthOf(sheet: Sheet, format: Format): number {
  const { width } = sheet.artwork.size;
  const { cell } = fitGrid(sheet.shape, boardSizeOf(sheet.shape));
  return (cell * boardWidthOf(sheet, trimmed(sheet, format))) / width;
}

/** Tells whether the rules are printed large enough to read. */
export function rulesAreLegible(sheet: Sheet, format: Format): boolean {
  const { artwork, rules } = sheet;
  const layout = layOutSheet(bodyIn(sheet, trimmed(sheet, format)), artwork.size, roomFor(rules));
  return rulesSize(rules, layout.rules) >= SMALLEST_RULES;
}

/** A sheet is one page, unless it is printed as a poster. */
export function sheetPages(sheet: Sheet, format: Format): Page[] {
  const { paper, poster } = trimmed(sheet, format);
  if (poster) return posterPages(posterArtwork(sheet, posterSize(paper, poster)), paper, poster);
  return [layOutPage(paper, pageWordsOf(sheet, paper), (cr, body) => paintBody(cr, sheet, body))];
}

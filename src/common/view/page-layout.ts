import type Cairo from 'cairo';
import type { Artwork } from './artwork.ts';
import { BLACK, useColour, WHITE } from './colour.ts';
import type { Size } from './geometry.ts';
import { type Box, fitWithin, inset } from './geometry.ts';
import type { Page, Paper } from './paper.ts';
import { fitParagraph, measureParagraph, paintParagraph } from './paragraph.ts';
import { paintAt } from './shapes.ts';

/** The words round a page's body. They are plain text. */
export interface PageWords {
  readonly title?: string;
  /** One small line at the foot. */
  readonly footer?: string;
  readonly pageNumber?: number;
  /** Lays the paper on its long side. */
  readonly landscape?: boolean;
  /** Sets the page for binding: so many points more margin at the spine, and its number at the outer edge. */
  readonly gutter?: number;
}

/** Lengths are in points. This one is 13 mm, which any printer can reach. */
const MARGIN = 36;
/** Below A5 the margin is this share of the shorter side, and so never under 6 mm. */
const MARGIN_SHARE = 0.092;
const FOOTER_SIZE = 8;
const FOOTER_HEIGHT = 12;
const NUMBER_SIZE = 10;
const NUMBER_WIDTH = 32;
const FOOTER_GAP = 6;
/** A title's font size, as a share of the page's shorter side: 26 points on A4. */
const TITLE_SHARE = 0.044;

/** Swaps a size's width and height. */
function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** Measures the sheet as it lies. */
function sizeOf({ width, height }: Paper, { landscape }: PageWords): Size {
  return landscape && width < height ? turned({ width, height }) : { width, height };
}

/** In a bound book the even pages are on the left, and so have the spine on their right. */
export function isLeftHand({ gutter, pageNumber = 1 }: PageWords): boolean {
  return gutter !== undefined && pageNumber % 2 === 0;
}

/** The margins are taken off the sheet on all sides, and the gutter at the spine. */
function areaOf(paper: Paper, words: PageWords): Box {
  const { gutter = 0 } = words;
  const margin = Math.min(MARGIN, MARGIN_SHARE * paper.width, MARGIN_SHARE * paper.height);
  const area = inset({ x: 0, y: 0, ...sizeOf(paper, words) }, margin);
  return { ...area, x: area.x + (isLeftHand(words) ? 0 : gutter), width: area.width - gutter };
}

/** Places a title. A long one shrinks on its line, then wraps and shrinks further; past four lines it is cut. */
function placeTitle(paper: Paper, area: Box, title: string): { box: Box; size: number } {
  const largest = Math.min(paper.width, paper.height) * TITLE_SHARE;
  const [medium, smallest] = [largest * 0.75, largest * 0.45];
  const [line, band] = [1.4, 2.4].map((height) => ({ ...area, height: height * largest }));
  const size =
    fitParagraph(title, line, { largest, smallest: medium, bold: true }) ??
    fitParagraph(title, band, { largest: medium, smallest, bold: true }) ??
    smallest;
  const { height } = measureParagraph(title, area.width, { size, bold: true });
  return { box: { ...area, height: Math.min(height, band.height) }, size };
}

/** The body is the room that the title, the footer and the page number leave. */
export function bodyOf(paper: Paper, words: PageWords): Box {
  const { title, footer, pageNumber } = words;
  const area = areaOf(paper, words);
  const heading = title ? placeTitle(paper, area, title) : null;
  const above = heading ? heading.box.height + heading.size / 2 : 0;
  const below = footer || pageNumber !== undefined ? FOOTER_HEIGHT + FOOTER_GAP : 0;
  return { ...area, y: area.y + above, height: area.height - above - below };
}

/** Makes a whole surface white, as paper is, and leaves the ink as it was. */
export function paintPaper(cr: Cairo.Context): void {
  cr.save();
  useColour(cr, WHITE);
  cr.paint();
  cr.restore();
}

/** Paints the title at the head of a page. */
function paintTitle(cr: Cairo.Context, paper: Paper, area: Box, title: string): void {
  const { box, size } = placeTitle(paper, area, title);
  paintParagraph(cr, title, box, { size, colour: BLACK, bold: true, align: 0.5, cut: true });
}

/** Paints the foot of a page: its words on the left and its number on the right, or on a left-hand page the reverse. */
function paintFoot(cr: Cairo.Context, area: Box, words: PageWords): void {
  const { footer, pageNumber } = words;
  const left = isLeftHand(words);
  const line = { ...area, y: area.y + area.height - FOOTER_HEIGHT, height: FOOTER_HEIGHT };
  const style = { colour: BLACK, middle: true, cut: true };
  if (footer) {
    const box = { ...line, x: line.x + (left ? NUMBER_WIDTH : 0), width: line.width - NUMBER_WIDTH };
    paintParagraph(cr, footer.replace(/\s+/g, ' '), box, {
      ...style,
      size: FOOTER_SIZE,
      align: left ? 1 : 0,
    });
  }
  if (pageNumber !== undefined)
    paintParagraph(cr, String(pageNumber), line, { ...style, size: NUMBER_SIZE, align: left ? 0 : 1 });
}

/** Makes a page with margins, a title and a foot. `paintBody` is given the box between them. */
export function layOutPage(
  paper: Paper,
  words: PageWords,
  paintBody: (cr: Cairo.Context, body: Box) => void,
): Page {
  return {
    size: sizeOf(paper, words),
    paint: (cr) => {
      if (words.title) paintTitle(cr, paper, areaOf(paper, words), words.title);
      cr.save();
      paintBody(cr, bodyOf(paper, words));
      cr.restore();
      paintFoot(cr, areaOf(paper, words), words);
    },
  };
}

/** Turns a page by a quarter if it does not lie as asked, since all pages of a document have one size. */
export function orientPage(page: Page, landscape: boolean): Page {
  const { size, paint } = page;
  if (size.width > size.height === landscape) return page;
  return {
    size: turned(size),
    paint: (cr) => paintAt(cr, { x: 0, y: size.width }, 1, -Math.PI / 2, () => paint(cr)),
  };
}

/** Divides a box into equal cells with a gap between them, row by row. */
export function cellsOf(box: Box, columns: number, rows: number, gap: number): Box[] {
  const width = (box.width - gap * (columns - 1)) / columns;
  const height = (box.height - gap * (rows - 1)) / rows;
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: box.x + (index % columns) * (width + gap),
    y: box.y + Math.floor(index / columns) * (height + gap),
    width,
    height,
  }));
}

/** Paints artwork as large as fits in the middle of a box. */
export function paintArtworkIn(cr: Cairo.Context, { size, paint }: Artwork, box: Box): void {
  const scale = fitWithin(size, box);
  const corner = {
    x: box.x + (box.width - size.width * scale) / 2,
    y: box.y + (box.height - size.height * scale) / 2,
  };
  paintAt(cr, corner, scale, 0, () => paint(cr));
}

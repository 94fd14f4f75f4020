import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Artwork } from '../../../common/view/artwork.ts';
import { type Box, fitWithin } from '../../../common/view/geometry.ts';
import { bodyOf, layOutPage, type PageWords, paintArtworkIn } from '../../../common/view/page-layout.ts';
import { A3, MM, type Page, type Paper } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { MARGIN } from '../../puzzle/view/layout.ts';
import { codeOf } from '../core/code.ts';
import { CODE_GAP } from './card.ts';
import { findLongLink, MODULE, paintCode } from './code-art.ts';

/** The most points to a pixel of artwork, on paper up to A3. It keeps the squares of a tiny puzzle to 3.5 cm. */
const LARGEST_SCALE = 0.62;
/** A number cannot be read in a square of fewer millimetres. */
const SMALLEST_SQUARE = 3;

/** How a puzzle is printed on a page of its own. */
export interface PuzzleSheet extends PageWords {
  readonly paper: Paper;
  /** Adds the puzzle's QR code. */
  readonly qr?: boolean;
}

/** Centres artwork in a body, with room for a code of some side under it, or in a wide body on its right. */
function placeIn(body: Box, { size }: Artwork, side: number): { picture: Box; code: Box } {
  const extra = side && side + CODE_GAP;
  const [right, below] = body.width > body.height ? [extra, 0] : [0, extra];
  const largest = LARGEST_SCALE * Math.max(1, Math.min(body.width, body.height) / A3.width);
  const scale = Math.min(
    largest,
    fitWithin(size, { width: body.width - right, height: body.height - below }),
  );
  const [width, height] = [size.width * scale, size.height * scale];
  const [x, y] = [body.x + (body.width - width - right) / 2, body.y + (body.height - height - below) / 2];
  const corner = right
    ? { x: x + width + CODE_GAP, y: body.y + (body.height - side) / 2 }
    : { x: body.x + (body.width - side) / 2, y: y + height + CODE_GAP };
  return { picture: { x, y, width, height }, code: { ...corner, width: side, height: side } };
}

/** Lays out the artwork of a puzzle, a game or an answer on a page of its own, or says why it has no room. */
export function puzzlePage(puzzle: Puzzle, artwork: Artwork, sheet: PuzzleSheet): Result<Page, string> {
  const { paper, qr } = sheet;
  const long = qr && findLongLink(puzzle);
  if (long) return failure(long);
  const code = qr ? codeOf(puzzle) : [];
  const [body, side] = [bodyOf(paper, sheet), code.length * MODULE];
  const places = placeIn(body, artwork, side);
  const square = (places.picture.width * (1 - (2 * MARGIN) / artwork.size.width)) / puzzle.width;
  if (square < SMALLEST_SQUARE * MM || side > Math.min(body.width, body.height))
    return failure(
      tr('on {paper} its squares would be under {limit} mm wide; it needs larger paper', {
        paper: paper.name,
        limit: SMALLEST_SQUARE,
      }),
    );
  return success(
    layOutPage(paper, sheet, (cr) => {
      paintArtworkIn(cr, artwork, places.picture);
      paintCode(cr, code, places.code);
    }),
  );
}

import type { Artwork } from '../../../common/view/artwork.ts';
import { layOutPage, type PageWords, paintArtworkIn } from '../../../common/view/page-layout.ts';
import type { Page, Paper } from '../../../common/view/paper.ts';

/** The most points to a pixel of artwork. It keeps the squares of a tiny puzzle to 3.5 cm. */
const LARGEST_SCALE = 0.62;

/** Lays out one puzzle, game or answer on a page of its own. */
export function puzzlePage(artwork: Artwork, paper: Paper, words: PageWords): Page {
  return layOutPage(paper, words, (cr, body) => {
    const width = Math.min(body.width, artwork.size.width * LARGEST_SCALE);
    paintArtworkIn(cr, artwork, { ...body, x: body.x + (body.width - width) / 2, width });
  });
}

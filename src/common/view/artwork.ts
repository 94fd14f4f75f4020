import type Cairo from 'cairo';
import { fitWithin, type Size } from './geometry.ts';
import { paintAt } from './shapes.ts';

/** A picture for paper or a file. It is painted at its own size, and scaled as a whole. */
export interface Artwork {
  readonly size: Size;
  /** Turns a PDF's page on its side. */
  readonly landscape?: boolean;
  readonly paint: (cr: Cairo.Context) => void;
}

/** Paints artwork as large as fits on a page, centred, with a margin all round. */
export function paintOnPage(cr: Cairo.Context, { size, paint }: Artwork, page: Size, margin: number): void {
  const scale = fitWithin(size, { width: page.width - 2 * margin, height: page.height - 2 * margin });
  const corner = { x: (page.width - size.width * scale) / 2, y: (page.height - size.height * scale) / 2 };
  paintAt(cr, corner, scale, 0, () => paint(cr));
}

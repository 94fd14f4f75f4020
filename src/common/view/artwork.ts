import type Cairo from 'cairo';
import type { Size } from './geometry.ts';

/** A picture for paper or a file. It is painted at its own size, and scaled as a whole. */
export interface Artwork {
  readonly size: Size;
  /** Turns a PDF's page on its side. */
  readonly landscape?: boolean;
  readonly paint: (cr: Cairo.Context) => void;
}

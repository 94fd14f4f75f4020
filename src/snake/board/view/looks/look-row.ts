import type Cairo from 'cairo';
import type { Box } from '../../../../common/view/geometry.ts';
import type { Palette } from './colours.ts';

/** All that sets one look apart. */
export interface LookRow {
  readonly name: () => string;
  readonly light: Palette;
  readonly dark: Palette;
  /** The numbers' font family. */
  readonly font: string;
  /** How round the corners of frames and tags are, from 0 to 1. */
  readonly rounding: number;
  /** How strongly the squares are ruled off in ink, and how much light their upper edges catch, from 0 to 1. */
  readonly rule: number;
  readonly shine: number;
  /** Adds a square's ornament to the path, given its top left corner and width. All are filled in faint ink. */
  readonly traceOrnament?: (cr: Cairo.Context, square: number, x: number, y: number, cell: number) => void;
  /** The strength of that ink. */
  readonly ornamentOpacity?: number;
  /** Adds the ornaments of a frame's top or bottom rail to the path. They are filled like the inlay. */
  readonly traceTrim: (cr: Cairo.Context, rail: Box) => void;
  /** Paints the goal's emblem, which reaches 1 from the origin. */
  readonly paintEmblem: (cr: Cairo.Context, palette: Palette) => void;
}

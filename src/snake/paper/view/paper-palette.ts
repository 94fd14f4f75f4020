import { BLACK, WHITE } from '../../../common/view/colour.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { type Look, PALETTES, paletteOf } from '../../board/view/looks/palette.ts';
import type { Ink } from './inks.ts';

/** Line art has two colours. */
const LINE: Palette = {
  ...PALETTES.contrast,
  frame: WHITE,
  inlay: BLACK,
  tints: [WHITE],
  goal: WHITE,
  up: BLACK,
  down: BLACK,
};

/** Tells whether a palette writes in a light colour on dark squares. */
export function isDark({ ink, plain }: Palette): boolean {
  return ink > plain;
}

/** The heat colour is stronger than on screen, so that it shows in grey too. */
export function paperPalette(ink: Ink, look: Look): Palette {
  if (ink === 'line') return LINE;
  const palette = paletteOf(look, 'light');
  return { ...palette, heat: isDark(palette) ? 0xc85a24 : 0xee6a35 };
}

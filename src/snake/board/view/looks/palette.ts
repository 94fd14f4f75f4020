import type { Colour, Theme } from '../../../../common/view/colour.ts';
import { contrast, contrastDark } from './colours.ts';
import { LOOKS, type Look } from './names.ts';
import { LOOK_TABLE } from './table.ts';

export { LOOKS, type Look };

/** The colours of one look in one theme. */
export interface Palette {
  readonly look: Look;
  readonly theme: Theme;
  /** Behind the board. */
  readonly table: Colour;
  /** The side panel, and the text on it. */
  readonly panel: Colour;
  readonly panelInk: Colour;
  readonly frame: Colour;
  /** Lines, arrows and numbers on the frame. */
  readonly inlay: Colour;
  /** Every second square; the others take the `tints` by turns. */
  readonly plain: Colour;
  readonly tints: readonly Colour[];
  readonly goal: Colour;
  /** The most visited square of a heat map. */
  readonly heat: Colour;
  /** Numbers and other text on any square. */
  readonly ink: Colour;
  readonly gold: Colour;
  /** One colour for each seat. The first also draws the charts. */
  readonly pawns: readonly Colour[];
  readonly pawnEdge: Colour;
  /** The ring round the player's square. */
  readonly ring: Colour;
  /** The tags that say where a ladder and a snake lead, and the text on both. */
  readonly up: Colour;
  readonly down: Colour;
  readonly tagInk: Colour;
}

/** The name is translated, for use in a menu. */
export function nameLook(look: Look): string {
  return LOOK_TABLE[look].name();
}

/** In high contrast a look keeps its shapes, but not its colours. */
function palettesOf(look: Look): Record<Theme, Palette> {
  const { light, dark } = LOOK_TABLE[look];
  return { light, dark, contrast: { ...contrast, look }, contrastDark: { ...contrastDark, look } };
}

const palettes = Object.fromEntries(LOOKS.map((look) => [look, palettesOf(look)]));

/** The same object is returned each time, so that caches can compare it. */
export function paletteOf(look: Look, theme: Theme): Palette {
  return palettes[look][theme];
}

/** The usual look's colours. */
export const PALETTES: Readonly<Record<Theme, Palette>> = palettes.classic;

/** Tells whether a palette is for a high-contrast theme, which has no ornaments. */
export function isHighContrast({ theme }: Palette): boolean {
  return theme === 'contrast' || theme === 'contrastDark';
}

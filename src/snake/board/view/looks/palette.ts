import type { Theme } from '../../../../common/view/colour.ts';
import { contrast, contrastDark, type Palette } from './colours.ts';
import { LOOKS, type Look } from './names.ts';
import { LOOK_TABLE } from './table.ts';

export { LOOKS, type Look };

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

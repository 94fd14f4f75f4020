import type Cairo from 'cairo';

/** A colour as 0xRRGGBB. */
export type Colour = number;

/** The desktop looks that the pictures follow. */
export type Theme = 'light' | 'dark' | 'contrast' | 'contrastDark';

export const BLACK: Colour = 0x000000;
export const WHITE: Colour = 0xffffff;

/** Splits a colour into red, green and blue, each from 0 to 1. */
export function channels(colour: Colour): [number, number, number] {
  return [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255];
}

/** Makes a colour the source of the next fill or stroke. */
export function useColour(cr: Cairo.Context, colour: Colour, opacity = 1): void {
  cr.setSourceRGBA(...channels(colour), opacity);
}

/** Blends two colours; an `amount` of 0 gives the first and 1 the second. */
export function mix(first: Colour, second: Colour, amount: number): Colour {
  const target = channels(second);
  return channels(first).reduce(
    (colour, value, index) => (colour << 8) | Math.round(255 * (value + (target[index] - value) * amount)),
    0,
  );
}

/** Writes a colour as CSS does. */
export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

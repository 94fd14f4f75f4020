import type { Colour, Theme } from '../../../common/view/colour.ts';

/** The colours of one chain: its squares, and the line through them. */
export interface ChainColours {
  readonly tint: Colour;
  readonly line: Colour;
}

export interface Palette {
  /** The lines between the squares. */
  readonly gridLines: Colour;
  readonly blank: Colour;
  /** The background of a square that has both its links, and its label. */
  readonly finished: Colour;
  readonly faded: Colour;
  readonly numbered: ChainColours;
  /** Hues that the common kinds of colour blindness keep apart, after Okabe and Ito. The letter is there too. */
  readonly groups: readonly ChainColours[];
  readonly clash: ChainColours;
  /** Labels and unused arrows on any square, and the background of a given, whose number is `blank`. */
  readonly ink: Colour;
  /** The ink of links made since the checkpoint. */
  readonly tentative: Colour;
  /** The ink of the labels that a link would give. */
  readonly preview: Colour;
  /** The backgrounds through which a solved path runs, from 1 to the star. */
  readonly solved: readonly Colour[];
  readonly star: Colour;
  readonly cursor: Colour;
  readonly hint: Colour;
}

/** Pairs tints with lines. */
function pairColours(tints: readonly Colour[], lines: readonly Colour[]): ChainColours[] {
  return tints.map((tint, index) => ({ tint, line: lines[index] }));
}

/** For each of the `groups`, the one most like it to a player who confuses red and green: orange and yellow, green and pink, blue and violet. */
export const LOOK_ALIKES: readonly number[] = [4, 2, 1, 5, 0, 3];

const DEEP_LINES = [0xb36200, 0x007a5a, 0xa8447f, 0x0072b2, 0x7d7300, 0x5d47b8];
const BRIGHT_LINES = [0xffb347, 0x4fe0b4, 0xf5a0d0, 0x7ccaff, 0xeee45c, 0xbdadff];

const light: Palette = {
  gridLines: 0xd8dde6,
  blank: 0xffffff,
  finished: 0xe3e7ee,
  faded: 0x5d6879,
  numbered: { tint: 0xffffff, line: 0x2c4468 },
  groups: pairColours([0xffd699, 0xa9e6cf, 0xf5c4e0, 0xaddcfa, 0xf7f2a1, 0xd3cafa], DEEP_LINES),
  clash: { tint: 0xffdad6, line: 0xb3141f },
  ink: 0x1d2838,
  tentative: 0x8a1fc4,
  preview: 0x0f55c0,
  solved: [0xa9d3ff, 0xa8ecdc, 0xdcf3a8, 0xffe28a, 0xffbf8f],
  star: 0xffb81f,
  cursor: 0x1a66d6,
  hint: 0xc25e00,
};

const dark: Palette = {
  gridLines: 0x15191f,
  blank: 0x394352,
  finished: 0x1d222a,
  faded: 0x838ea0,
  numbered: { tint: 0x394352, line: 0xc3d5f2 },
  groups: pairColours([0x74480c, 0x0d5a47, 0x72335a, 0x11527d, 0x595716, 0x483c8c], BRIGHT_LINES),
  clash: { tint: 0x5e1a1f, line: 0xff9d97 },
  ink: 0xf0f3f8,
  tentative: 0xe3a6ff,
  preview: 0xa9d3ff,
  solved: [0x1f4a86, 0x12606b, 0x2c6638, 0x74601a, 0x8c4422],
  star: 0xffc63d,
  cursor: 0x6fb4ff,
  hint: 0xffb04d,
};

const contrast: Palette = {
  ...light,
  gridLines: 0x000000,
  finished: 0xd9d9d9,
  faded: 0x333333,
  numbered: { tint: 0xffffff, line: 0x000000 },
  ink: 0x000000,
  cursor: 0x0033dd,
};

const contrastDark: Palette = {
  ...dark,
  gridLines: 0x999999,
  blank: 0x333333,
  finished: 0x000000,
  faded: 0xbbbbbb,
  numbered: { tint: 0x333333, line: 0xffffff },
  ink: 0xffffff,
  cursor: 0x4dd2ff,
};

export const PALETTES: Readonly<Record<Theme, Palette>> = { light, dark, contrast, contrastDark };

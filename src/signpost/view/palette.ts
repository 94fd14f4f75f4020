import type { Colour, Theme } from '../../common/view/colour.ts';

/** The colours of one chain: its squares, and the line through them. */
export interface ChainColours {
  readonly tint: Colour;
  readonly line: Colour;
}

export interface Palette {
  /** The lines between the squares. */
  readonly gridLines: Colour;
  readonly blank: Colour;
  readonly numbered: ChainColours;
  /** Hues that the common kinds of colour blindness keep apart, after Okabe and Ito. The letter is there too. */
  readonly groups: readonly ChainColours[];
  readonly clash: ChainColours;
  /** Labels and unused arrows on any square, and the background of a given, whose number is `blank`. */
  readonly ink: Colour;
  readonly star: Colour;
  readonly cursor: Colour;
  readonly hint: Colour;
}

/** Pairs tints with lines. */
function pairColours(tints: readonly Colour[], lines: readonly Colour[]): ChainColours[] {
  return tints.map((tint, index) => ({ tint, line: lines[index] }));
}

const DEEP_LINES = [0xb36200, 0x007a5a, 0xa8447f, 0x0072b2, 0x7d7300, 0x5d47b8];
const BRIGHT_LINES = [0xffb347, 0x4fe0b4, 0xf5a0d0, 0x7ccaff, 0xeee45c, 0xbdadff];

const light: Palette = {
  gridLines: 0xc5ccd6,
  blank: 0xffffff,
  numbered: { tint: 0xe9eef6, line: 0x3d5f96 },
  groups: pairColours([0xffd699, 0xa9e6cf, 0xf5c4e0, 0xaddcfa, 0xf7f2a1, 0xd3cafa], DEEP_LINES),
  clash: { tint: 0xffdad6, line: 0xb3141f },
  ink: 0x1d2838,
  star: 0xffb81f,
  cursor: 0x1a66d6,
  hint: 0xc25e00,
};

const dark: Palette = {
  gridLines: 0x14181e,
  blank: 0x272d37,
  numbered: { tint: 0x384354, line: 0xa3bfee },
  groups: pairColours([0x74480c, 0x0d5a47, 0x72335a, 0x11527d, 0x595716, 0x483c8c], BRIGHT_LINES),
  clash: { tint: 0x5e1a1f, line: 0xff9d97 },
  ink: 0xf0f3f8,
  star: 0xffc63d,
  cursor: 0x6fb4ff,
  hint: 0xffb04d,
};

const contrast: Palette = {
  ...light,
  gridLines: 0x000000,
  numbered: { tint: 0xe6e6e6, line: 0x000000 },
  ink: 0x000000,
  cursor: 0x0033dd,
};

const contrastDark: Palette = {
  ...dark,
  gridLines: 0xffffff,
  blank: 0x000000,
  numbered: { tint: 0x292929, line: 0xffffff },
  ink: 0xffffff,
  cursor: 0x4dd2ff,
};

export const PALETTES: Readonly<Record<Theme, Palette>> = { light, dark, contrast, contrastDark };

import type { Colour, Theme } from '../../../../common/view/colour.ts';
import type { Look } from './names.ts';

/** The usual colours, from which the others differ. */
export const light: Palette = {
  look: 'classic',
  theme: 'light',
  table: 0xefe6d2,
  panel: 0xfffaec,
  panelInk: 0x1f3a37,
  frame: 0x1f4e4a,
  inlay: 0xf2d27c,
  plain: 0xfffaec,
  tints: [0xffdf94, 0xbfe6c6, 0xbddff7, 0xfccbbd],
  goal: 0xffd35c,
  heat: 0xf98a5b,
  ink: 0x3b3126,
  gold: 0xffa800,
  pawns: [0x1c5fd4, 0xd42a2a, 0xf2c200, 0x1f9440, 0x9640c4, 0x3d3d46],
  pawnEdge: 0x0a2559,
  ring: 0x1c5fd4,
  up: 0x17692f,
  down: 0xb0261c,
  tagInk: 0xffffff,
};

export const dark: Palette = {
  ...light,
  theme: 'dark',
  table: 0x111a22,
  panel: 0x1a2733,
  panelInk: 0xf3eee2,
  frame: 0x0f4a47,

  inlay: 0xd6b45e,
  plain: 0x162331,
  tints: [0x0c475a, 0x0e4c37, 0x1f3d7c, 0x502c70],
  goal: 0x8f2350,
  heat: 0xa8431f,
  ink: 0xf3eee2,
  gold: 0xffd35c,
  pawns: [0x5cb0ff, 0xff6b61, 0xffdd55, 0x5fd97f, 0xcf94ff, 0xd9d9e0],
  pawnEdge: 0x06182f,
  ring: 0x8fcaff,
  up: 0x9be8a8,
  down: 0xffa99c,
  tagInk: 0x14181c,
};

export const contrast: Palette = {
  ...light,
  theme: 'contrast',
  table: 0xffffff,
  panel: 0xffffff,
  panelInk: 0x000000,
  frame: 0x000000,
  inlay: 0xffffff,
  plain: 0xffffff,
  tints: [0xdcdcdc],
  goal: 0xffe600,
  ink: 0x000000,
  gold: 0xffffff,
  pawns: [0x0033dd, 0xcc0000, 0xffe600, 0x007a1f, 0x8f00b8, 0x333333],
  pawnEdge: 0x000000,
  ring: 0x0033dd,
};

export const contrastDark: Palette = {
  ...contrast,
  theme: 'contrastDark',
  table: 0x000000,
  panel: 0x000000,
  panelInk: 0xffffff,
  plain: 0x000000,
  tints: [0x2e2e2e],
  goal: 0x4d4000,
  heat: 0xa8431f,
  ink: 0xffffff,
  gold: 0xffe600,
  pawns: [0x4dd2ff, 0xff7a6b, 0xffe600, 0x4dff6a, 0xe0a6ff, 0xe6e6e6],
  ring: 0x4dd2ff,
  up: 0x4dff6a,
  down: 0xff9d8f,
  tagInk: 0x000000,
};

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

import type { Colour, Theme } from '../../common/view/colour.ts';

/** The colours of one kind of snake. */
export interface Skin {
  readonly body: Colour;
  readonly marking: Colour;
  readonly edge: Colour;
}

export interface Palette {
  readonly frame: Colour;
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
  readonly wood: Colour;
  readonly woodEdge: Colour;
  readonly skins: readonly Skin[];
  /** One colour for each seat. The first also draws the charts. */
  readonly pawns: readonly Colour[];
  readonly pawnEdge: Colour;
  /** The ring round the player's square. */
  readonly ring: Colour;
}

const light: Palette = {
  frame: 0x1f4e4a,
  inlay: 0xe8c468,
  plain: 0xfffaec,
  tints: [0xffe2a0, 0xc6e8cf, 0xc5e1f5, 0xfbd0c4],
  goal: 0xffd35c,
  heat: 0xf98a5b,
  ink: 0x3b3126,
  gold: 0xffa800,
  wood: 0xd99a4e,
  woodEdge: 0x5f3813,
  skins: [
    { body: 0x3fa34d, marking: 0xe9f59a, edge: 0x17491f },
    { body: 0xe2523f, marking: 0xffe3a3, edge: 0x6b1a10 },
    { body: 0x8a5cc9, marking: 0xf1d6ff, edge: 0x3a2066 },
    { body: 0x17a2a6, marking: 0xd5fbf0, edge: 0x07464a },
    { body: 0xe0629c, marking: 0xffe6f1, edge: 0x6d1a41 },
  ],
  pawns: [0x1c5fd4, 0xd42a2a, 0xf2c200, 0x1f9440, 0x9640c4, 0x3d3d46],
  pawnEdge: 0x0a2559,
  ring: 0x1c5fd4,
};

const dark: Palette = {
  ...light,
  frame: 0x12191f,
  inlay: 0xb99a4b,
  plain: 0x28323c,
  tints: [0x4c4636, 0x2d4b43, 0x2e465f, 0x513c46],
  goal: 0x6e5410,
  heat: 0xa8431f,
  ink: 0xf3eee2,
  gold: 0xffd35c,
  woodEdge: 0x2b1805,
  pawns: [0x5cb0ff, 0xff6b61, 0xffdd55, 0x5fd97f, 0xcf94ff, 0xd9d9e0],
  pawnEdge: 0x06182f,
  ring: 0x8fcaff,
};

const contrast: Palette = {
  ...light,
  frame: 0x000000,
  inlay: 0xffffff,
  plain: 0xffffff,
  tints: [0xdcdcdc],
  goal: 0xffe600,
  ink: 0x000000,
  gold: 0xffffff,
  wood: 0xffb13d,
  woodEdge: 0x000000,
  skins: [0x00701a, 0xb80000, 0x5b17b0].map((body) => ({ body, marking: 0xffffff, edge: 0x000000 })),
  pawns: [0x0033dd, 0xcc0000, 0xffe600, 0x007a1f, 0x8f00b8, 0x333333],
  pawnEdge: 0x000000,
  ring: 0x0033dd,
};

const contrastDark: Palette = {
  ...contrast,
  plain: 0x000000,
  tints: [0x2e2e2e],
  goal: 0x4d4000,
  heat: 0xa8431f,
  ink: 0xffffff,
  gold: 0xffe600,
  skins: [0x4dff6a, 0xff8a7a, 0xd3a6ff].map((body) => ({ body, marking: 0x000000, edge: 0x000000 })),
  pawns: [0x4dd2ff, 0xff7a6b, 0xffe600, 0x4dff6a, 0xe0a6ff, 0xe6e6e6],
  ring: 0x4dd2ff,
};

export const PALETTES: Readonly<Record<Theme, Palette>> = { light, dark, contrast, contrastDark };

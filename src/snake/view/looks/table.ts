import type { Theme } from '../../../common/view/colour.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Look, Palette } from '../palette.ts';

/** All that sets one look apart. */
interface LookRow {
  readonly name: () => string;
  readonly palettes: Readonly<Record<Theme, Palette>>;
}

const light: Palette = {
  look: 'classic',
  theme: 'light',
  table: 0xefe6d2,
  panel: 0xfffaec,
  panelInk: 0x1f3a37,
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
  theme: 'dark',
  table: 0x1a2125,
  panel: 0x232d33,
  panelInk: 0xf3eee2,
  frame: 0x143835,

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
  wood: 0xffb13d,
  woodEdge: 0x000000,
  skins: [0x00701a, 0xb80000, 0x5b17b0].map((body) => ({ body, marking: 0xffffff, edge: 0x000000 })),
  pawns: [0x0033dd, 0xcc0000, 0xffe600, 0x007a1f, 0x8f00b8, 0x333333],
  pawnEdge: 0x000000,
  ring: 0x0033dd,
};

const contrastDark: Palette = {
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
  skins: [0x4dff6a, 0xff8a7a, 0xd3a6ff].map((body) => ({ body, marking: 0x000000, edge: 0x000000 })),
  pawns: [0x4dd2ff, 0xff7a6b, 0xffe600, 0x4dff6a, 0xe0a6ff, 0xe6e6e6],
  ring: 0x4dd2ff,
};

const vintage: Palette = {
  ...light,
  look: 'vintage',
  table: 0xd9c7a3,
  panel: 0xf4e8ca,
  panelInk: 0x38220f,
  frame: 0x8c2a1e,
  inlay: 0xf0dcaa,
  plain: 0xf6ebcd,
  tints: [0xe6bb5c, 0xe5a088, 0xa3bfb4],
  goal: 0xecc24f,
  ink: 0x2e1c0e,
  gold: 0xc93a26,
  ring: 0x1b4a8c,
};

const vintageDark: Palette = {
  ...dark,
  look: 'vintage',
  table: 0x211812,
  panel: 0x30241a,
  panelInk: 0xf4e4bf,
  frame: 0x5c1c15,
  inlay: 0xcfae6c,
  plain: 0x372b20,
  tints: [0x624a1c, 0x66352a, 0x324b45],
  goal: 0x745514,
  ink: 0xf8ebca,
};

const night: Palette = {
  ...dark,
  look: 'night',
  theme: 'light',
  table: 0xd9dcf0,
  panel: 0xeef0fc,
  panelInk: 0x1a1d4a,
  frame: 0x0e1136,
  inlay: 0xc9d2ff,
  plain: 0x1a2054,
  tints: [0x2c3a80, 0x3b327e, 0x214678],
  goal: 0x54439e,
  ink: 0xeef0ff,
  gold: 0xffe28a,
};

const nightDark: Palette = {
  ...night,
  theme: 'dark',
  table: 0x070818,
  panel: 0x151838,
  panelInk: 0xeef0ff,
  frame: 0x181c48,
  plain: 0x11153a,
  tints: [0x212c64, 0x2e2762, 0x18365e],
  goal: 0x463788,
};

/** Gives a look its four palettes. High contrast leaves it its shapes, but not its colours. */
function palettesOf(byDay: Palette, inDark: Palette): Record<Theme, Palette> {
  const { look } = byDay;
  return {
    light: byDay,
    dark: inDark,
    contrast: { ...contrast, look },
    contrastDark: { ...contrastDark, look },
  };
}

export const LOOK_TABLE: Readonly<Record<Look, LookRow>> = {
  classic: { name: () => tr('Classic'), palettes: palettesOf(light, dark) },
  vintage: { name: () => tr('Vintage'), palettes: palettesOf(vintage, vintageDark) },
  night: { name: () => tr('Night'), palettes: palettesOf(night, nightDark) },
};

import { BLACK, type Colour, mix, WHITE } from '../../../../common/view/colour.ts';
import type { Palette } from '../looks/colours.ts';
import type { Look } from '../looks/palette.ts';

/** The colours of one variety of snake or ladder. */
export interface Coat {
  readonly body: Colour;
  /** A snake's pattern, or a ladder's rungs. */
  readonly trim: Colour;
  readonly edge: Colour;
}

/** How jumps are drawn in one look and theme. */
export interface JumpStyle {
  /** One coat for each variety, from the lightest to the darkest. */
  readonly snakes: readonly Coat[];
  readonly ladders: readonly Coat[];
  /** The width of outlines, in board units. */
  readonly edgeWidth: number;
  /** The opacities of the shadow on the board, of the shine on top, of a glow all round and of engraved lines. */
  readonly shadow: number;
  readonly gloss: number;
  readonly glow: number;
  readonly engraving: number;
  /** A margin that parts a jump from what lies under it, if it has one. */
  readonly casing?: Colour;
}

/** Everything that the painting of one jump depends on, but its course. */
export interface Brush {
  readonly style: JumpStyle;
  readonly coat: Coat;
  readonly variety: number;
  readonly girth: number;
  /** The width of a pixel, in board units. */
  readonly pixel: number;
  /** The width of its outline, in board units. */
  readonly edge: number;
}

/** Makes coats from a list of body and trim colours by turns. Their edges are `ink`, or else a shade of the body. */
function coats(colours: readonly Colour[], ink?: Colour): Coat[] {
  return Array.from({ length: colours.length / 2 }, (_, index) => {
    const body = colours[2 * index];
    return { body, trim: colours[2 * index + 1], edge: ink ?? mix(body, 0x140a04, 0.74) };
  });
}

/** Each makes the style of one look, for light or for dark squares. */
const LOOK_STYLES: Readonly<Record<Look, (dark: boolean) => JumpStyle>> = {
  classic: (dark) => ({
    snakes: coats(
      dark
        ? [
            0xfffaaf, 0xd9741a, 0xb1f16c, 0x26722b, 0xffb867, 0xfff1c9, 0x55b9f0, 0xdcf6ff, 0xf9668a,
            0xffe0d6, 0x966be3, 0xf3d4ff,
          ]
        : [
            0xffe14d, 0xd9661a, 0x86d046, 0x236b2a, 0xf7793a, 0xfff1c9, 0x1a8fc4, 0xd6f5ff, 0xc22445,
            0xffd9c2, 0x4d2a94, 0xecc7ff,
          ],
    ),
    ladders: coats(
      dark
        ? [
            0xfef6e3, 0xe9d2a0, 0xf8dc94, 0xf8dd98, 0xf1bd7d, 0xecbb7a, 0x3fc3a3, 0xe8b183, 0xeb7756,
            0xf0cfa6, 0xb07546, 0xf6e3c2,
          ]
        : [
            0xfaeccb, 0xe9d2a0, 0xefc667, 0xf8dd98, 0xd99a4e, 0xecbb7a, 0x3d9483, 0xecc98e, 0x9e3b28,
            0xd49562, 0x50301f, 0xb8946a,
          ],
    ),
    edgeWidth: 0.022,
    shadow: dark ? 0.42 : 0.24,
    gloss: 0.36,
    glow: 0,
    engraving: 0,
  }),
  vintage: (dark) => ({
    snakes: coats(
      dark
        ? [
            0xfbf6e8, 0xb23a26, 0xf2dca9, 0x4a2c14, 0xbdcca5, 0x2c4426, 0xe39f8b, 0xf8ebca, 0x7b9fa5,
            0xf3e2b0, 0xce5d7e, 0xe9c46a,
          ]
        : [
            0xf3e2b0, 0xb23a26, 0xe2b444, 0x4a2c14, 0x93ab6c, 0x2c4426, 0xcf5b3a, 0xf8ebca, 0x3a7079,
            0xf3e2b0, 0x54243a, 0xe9c46a,
          ],
      0x26160a,
    ),
    ladders: coats(
      dark
        ? [
            0xfcf6e7, 0xfaf0d4, 0xf1ddaa, 0xe8c877, 0xdfc29a, 0xf3e2b0, 0xdba389, 0xf3e2b0, 0x869e97,
            0xe8c877, 0xb27440, 0xe0c08a,
          ]
        : [
            0xfaf0d4, 0xfaf0d4, 0xe8c877, 0xe8c877, 0xcb9d5c, 0xf3e2b0, 0xc4683f, 0xf3e2b0, 0x4f7268,
            0xe8c877, 0x4a2f1c, 0xe0c08a,
          ],
      0x26160a,
    ),
    edgeWidth: 0.024,
    shadow: 0,
    gloss: 0,
    glow: 0,
    engraving: 0.6,
    casing: dark ? undefined : 0xf6ebcd,
  }),
  night: () => ({
    snakes: coats(
      [
        0xfcf9c3, 0xe08a1e, 0x82f3ca, 0x0b6b66, 0xffb783, 0xfff6d6, 0xf88cc6, 0xffe9f7, 0x5998fa, 0xc9f6ff,
        0xa063eb, 0xffd9ff,
      ],
      0x090b26,
    ),
    ladders: coats(
      [
        0xf4f6ff, 0xcdd6ff, 0xf7dc96, 0xfff1c4, 0x9bcdea, 0xdcf4ff, 0xd9a387, 0xffd9bd, 0xa18be1, 0xdcd2ff,
        0x5a82ca, 0xb8d4ff,
      ],
      0x090b26,
    ),
    edgeWidth: 0.02,
    shadow: 0,
    gloss: 0.4,
    glow: 0.15,
    engraving: 0,
  }),
};

/** Makes the style for high contrast, which is the same in every look: flat colours in black and white outlines. */
function contrastStyle(): JumpStyle {
  return {
    snakes: coats(
      [0xffff66, BLACK, 0x4de66a, BLACK, 0xff8c1a, BLACK, 0x1a85ff, WHITE, 0xc40000, WHITE, 0x38088c, WHITE],
      BLACK,
    ),
    ladders: coats(
      [WHITE, WHITE, 0xffd23d, 0xffd23d, 0xf09a28, WHITE, 0xc76414, WHITE, 0x8a3a0a, WHITE, 0x2b1405, WHITE],
      BLACK,
    ),
    edgeWidth: 0.03,
    shadow: 0,
    gloss: 0,
    glow: 0,
    engraving: 0,
    casing: WHITE,
  };
}

const styles = new WeakMap<Palette, JumpStyle>();

/** High contrast has one style for all looks. Each palette's style is cached. */
export function jumpStyleOf(palette: Palette): JumpStyle {
  const { look, theme } = palette;
  const style =
    styles.get(palette) ??
    (theme.startsWith('contrast') ? contrastStyle() : LOOK_STYLES[look](theme === 'dark'));
  styles.set(palette, style);
  return style;
}

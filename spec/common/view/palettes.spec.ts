import { channels, mix } from '../../../src/common/view/colour.ts';
import { PALETTES as PUZZLE_PALETTES } from '../../../src/signpost/puzzle/view/palette.ts';
import { jumpStyleOf } from '../../../src/snake/board/view/jumps/styles.ts';
import { PALETTES as BOARD_PALETTES, LOOKS, paletteOf } from '../../../src/snake/board/view/looks/palette.ts';
import { SOFT_INK } from '../../../src/snake/board/view/squares/number-art.ts';

/** The contrast ratio of two colours, as WCAG 2 defines it. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((colour) =>
      channels(colour).map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Lists the backgrounds on which a colour of text falls short. */
const illegibleOn = (text, backgrounds) =>
  backgrounds.filter((back) => contrast(text, back) < 4.5).map((back) => back.toString(16));

describe('Text has a contrast of at least 4.5:1', () => {
  it('by a measure that gives black on white 21', () =>
    expect(contrast(0x000000, 0xffffff)).toBeCloseTo(21, 6));

  for (const look of LOOKS) {
    for (const theme of Object.keys(BOARD_PALETTES)) {
      const palette = paletteOf(look, theme);
      const { ink, plain, tints, goal, heat } = palette;

      it(`on every square of a ${theme} ${look} board, and of its heat map`, () => {
        expect(illegibleOn(ink, [plain, ...tints, goal, heat, mix(plain, heat, 0.5)])).toEqual([]);
        for (const back of [plain, ...tints])
          expect(illegibleOn(mix(back, ink, SOFT_INK), [back])).toEqual([]);
      });

      it(`on the tags, frame and panel of a ${theme} ${look} board`, () => {
        expect([palette.look, palette.theme]).toEqual([look, theme]);
        expect(illegibleOn(palette.tagInk, [palette.up, palette.down])).toEqual([]);
        expect(illegibleOn(palette.inlay, [palette.frame])).toEqual([]);
        expect(illegibleOn(palette.panelInk, [palette.panel, palette.table])).toEqual([]);
        expect(illegibleOn(ink, [palette.panel])).toEqual([]);
      });
    }
  }

  for (const [theme, { ink, blank, numbered, groups, clash }] of Object.entries(PUZZLE_PALETTES)) {
    it(`on every square of a ${theme} puzzle, and on the plates of givens`, () => {
      expect(illegibleOn(ink, [blank, numbered.tint, clash.tint, ...groups.map(({ tint }) => tint)])).toEqual(
        [],
      );
      expect(illegibleOn(clash.line, [clash.tint, blank])).toEqual([]);
    });
  }
});

describe('On dark squares every snake and ladder stands out', () => {
  for (const [look, theme] of [...LOOKS.map((each) => [each, 'dark']), ['night', 'light']]) {
    it(`in ${look}, ${theme}`, () => {
      const palette = paletteOf(look, theme);
      const { snakes, ladders } = jumpStyleOf(palette);
      const faintest = [...snakes, ...ladders].flatMap(({ body }) =>
        [palette.plain, ...palette.tints].map((square) => contrast(body, square)),
      );
      expect(Math.min(...faintest)).toBeGreaterThan(2.5);
    });
  }
});

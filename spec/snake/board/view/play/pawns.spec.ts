import { squareShape } from '../../../../../src/snake/board/core/board.ts';
import { MAX_PLAYERS } from '../../../../../src/snake/board/core/match.ts';
import { anchorOf, boxOf, layOut } from '../../../../../src/snake/board/view/layout.ts';
import { PALETTES } from '../../../../../src/snake/board/view/looks/palette.ts';
import { paintPawn } from '../../../../../src/snake/board/view/play/pawn-art.ts';
import { pawnsAt } from '../../../../../src/snake/board/view/play/pawns.ts';
import { paintPawns } from '../../../../../src/snake/board/view/play/scene.ts';
import { pixelsOf, pointsOf } from '../../../../support/pixels.ts';
import { boardOf } from '../../../arbitrary-board.ts';
import { cheat, play } from '../../../play-match.ts';

const AREA = { width: 260, height: 220 };
const layout = layOut(squareShape(3), AREA);

/** Counts the pixels in a box that change when one seat's pawn changes its colour. */
function visiblePixels(pawns, seat, box) {
  const [plain, marked] = [-1, seat].map((white) => {
    const palette = {
      ...PALETTES.light,
      pawns: PALETTES.light.pawns.map((_, index) => (index === white ? 0xffffff : 0)),
    };
    return pixelsOf(AREA, (cr) => paintPawns(cr, pawns, 0, layout, null, palette));
  });
  return pointsOf(box).filter((point) => plain(...point) !== marked(...point)).length;
}

describe('Pawns', () => {
  it('have a colour for each seat in every palette', () => {
    for (const { pawns } of Object.values(PALETTES)) expect(new Set(pawns).size).toBe(MAX_PLAYERS);
  });

  it('differ in outline, each from every other', () => {
    const box = { x: 0, y: 0, width: 60, height: 60 };
    const outlines = PALETTES.light.pawns.map((_, pawn) => {
      const pixel = pixelsOf(box, (cr) => paintPawn(cr, { x: 30, y: 30 }, 60, { pawn }, PALETTES.light));
      return pointsOf(box).map((point) => pixel(...point) !== 0);
    });
    outlines.forEach((outline, pawn) => {
      for (const other of outlines.slice(0, pawn))
        expect(outline.filter((inside, at) => inside !== other[at]).length).toBeGreaterThan(60);
    });
  });

  it('stand at full size on the usual spot when alone', () => {
    const pawns = pawnsAt(play(boardOf(3), 3, [1, 2].map(cheat)).match, Number.POSITIVE_INFINITY);
    expect(pawns.map(({ offset, scale }) => [offset.x, offset.y, scale])).toEqual(Array(3).fill([0, 0, 1]));
  });

  it('move one at a time', () => {
    const pawns = pawnsAt(play(boardOf(3), 2, [4, 4].map(cheat)).match, 200);
    expect(pawns.map(({ resting }) => resting)).toEqual([true, false]);
    expect(pawns[0].at).toEqual(anchorOf(squareShape(3), 4));
  });

  for (const [place, steps, box] of [
    ['the start', [], layout.startPad],
    ['one square', [5], boxOf(layout.grid, 5)],
  ]) {
    it(`all stay visible on ${place}`, () => {
      for (let count = 2; count <= MAX_PLAYERS; count++) {
        const { match } = play(boardOf(3), count, Array(count).fill(steps).flat().map(cheat));
        const pawns = pawnsAt(match, Number.POSITIVE_INFINITY);
        for (const pawn of pawns) {
          const alone = visiblePixels([pawn], pawn.seat, box);
          expect(alone).toBeGreaterThan(10);
          expect(visiblePixels(pawns, pawn.seat, box)).toBeGreaterThan(0.8 * alone);
        }
      }
    });
  }
});

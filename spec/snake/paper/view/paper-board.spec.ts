import Cairo from 'cairo';
import { finish } from '../../../../src/common/core/task.ts';
import { BLACK, channels, useColour, WHITE } from '../../../../src/common/view/colour.ts';
import { plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { heatMapOf } from '../../../../src/snake/board/core/heat-map.ts';
import { boxOf, fitGrid } from '../../../../src/snake/board/view/layout.ts';
import { LOOKS } from '../../../../src/snake/board/view/looks/palette.ts';
import { INKS } from '../../../../src/snake/paper/view/inks.ts';
import { patternOf } from '../../../../src/snake/paper/view/line-motifs.ts';
import { paintPaperNumbers } from '../../../../src/snake/paper/view/paper-numbers.ts';
import { paperPalette } from '../../../../src/snake/paper/view/paper-palette.ts';
import { boardArtwork } from '../../../../src/snake/paper/view/print-art.ts';
import { pixelsOf, pointsOf } from '../../../support/pixels.ts';
import { boardOf } from '../../arbitrary-board.ts';

const SCALE = 0.25;
const CROSSED = boardOf(5, [1, 24], [21, 5], [20, 2], [4, 22], [13, 11]);

/** Paints a board small, on white, and gives its pixels and the pixels of each square. */
function pictureOf(board, style) {
  const { size, paint } = boardArtwork(board, style);
  const area = { x: 0, y: 0, width: size.width * SCALE, height: Math.floor(size.height * SCALE) };
  const at = pixelsOf(area, (cr) => {
    useColour(cr, WHITE);
    cr.paint();
    cr.scale(SCALE, SCALE);
    paint(cr);
  });
  const grid = fitGrid(board, size);
  /** Lists the colours in a part of a square, given in board units. */
  const within = (square, left, top, width, height) => {
    const { x, y } = boxOf(grid, square);
    const [across, down] = [width, height].map((share) => Math.round(share * grid.cell * SCALE));
    const corner = { x: (x + left * grid.cell) * SCALE, y: (y + top * grid.cell) * SCALE };
    return pointsOf({ ...corner, width: across, height: down }).map((point) => at(...point));
  };
  return { within };
}

/** How light some colours are on a black-and-white printer, on average, from 0 to 1. */
function greyOf(colours) {
  const greys = colours.map(channels).map(([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue);
  return greys.reduce((sum, grey) => sum + grey) / greys.length;
}

/** Lists every colour that a board is painted with, as red, green, blue and opacity. */
function coloursOf(board, style) {
  const colours = new Set();
  const cr = new Cairo.Context(new Cairo.ImageSurface(Cairo.Format.RGB24, 1, 1));
  cr.setSourceRGBA = (...values) => colours.add(values.join());
  cr.setSourceRGB = (...values) => colours.add([...values, 1].join());
  boardArtwork(board, style).paint(cr);
  cr.$dispose();
  return [...colours].sort();
}

describe('Line art', () => {
  it('has no colour but solid black and white', () => {
    const heat = finish(
      heatMapOf(plainGame(CROSSED, { players: 1, finish: 'pass' }), { players: 1, finish: 'pass' }, 1e6),
    );
    const overcrowded = boardOf(
      30,
      ...Array.from({ length: 200 }, (_, at) => (at % 2 ? [at + 2, 899 - at] : [899 - at, at + 2])),
    );
    for (const [board, style] of [
      ...LOOKS.map((look) => [CROSSED, { look, guides: true }]),
      [CROSSED, { heat }],
      [withSquares(plainGame(CROSSED), [[7, { text: 'seven', action: { kind: 'miss' } }]]), {}],
      [overcrowded, {}],
    ]) {
      expect(coloursOf(board, { ...style, ink: 'line' })).toEqual(['0,0,0,1', '1,1,1,1']);
    }
  });

  it('has a pattern of its own for each of 171 snakes', () => {
    const patterns = Array.from({ length: 171 }, (_, rank) => patternOf(rank));
    const alike = (one, other) => one.length === other.length && one.every((motif) => other.includes(motif));
    expect(patterns.filter((one) => patterns.some((other) => other !== one && alike(one, other)))).toEqual(
      [],
    );
  });

  it('draws two snakes of the same shape differently', () => {
    const { within } = pictureOf(boardOf(5, [22, 2], [24, 4]), { ink: 'line' });
    const [first, second] = [12, 14].map((square) => within(square, 0.1, 0.35, 0.8, 0.6));
    expect(first).toContain(BLACK);
    expect(Math.abs(greyOf(first) - greyOf(second))).toBeGreaterThan(0.004);
  });
});

describe('A board on paper', () => {
  for (const [ink, look] of [...LOOKS.map((look) => ['colour', look]), ['line', 'classic']]) {
    it(`tells a ladder's tag from a snake's in grey: ${ink}, ${look}`, () => {
      const palette = paperPalette(ink, look);
      const grid = { columns: 3, rows: 3, cell: 100, origin: { x: 0, y: 0 } };
      // With no cover, every tag is in its square's bottom right corner.
      const numbering = { palette, shade: () => palette.plain, cover: null };
      const at = pixelsOf({ width: 300, height: 300 }, (cr) =>
        paintPaperNumbers(cr, { board: boardOf(3, [2, 7], [8, 4]), grid }, numbering),
      );
      const [ladder, snake] = [2, 8].map((square) => {
        const { x, y } = boxOf(grid, square);
        return greyOf(pointsOf({ x: x + 74, y: y + 82, width: 20, height: 13 }).map((point) => at(...point)));
      });
      expect(Math.abs(ladder - snake)).toBeGreaterThan(0.15);
    });
  }

  for (const ink of INKS) {
    it(`points from each square to the next, if it has guides: ${ink}`, () => {
      const [guided, bare] = [true, false].map((guides) => pictureOf(boardOf(3), { ink, guides }));
      // An arrowhead is wide at its back, and narrow at its tip.
      const [behind, ahead] = [
        (square) => [square, 0.95, 0.43, 0.04, 0.14],
        (square) => [square, 1.02, 0.43, 0.04, 0.14],
      ];
      const lean = ({ within }, square) =>
        greyOf(within(...ahead(square))) - greyOf(within(...behind(square)));
      const leans = [1, 2, 6, 5, 7].map((square) =>
        Math.round((lean(guided, square) - lean(bare, square)) * 10),
      );
      expect(leans.map(Math.sign)).toEqual([1, 1, -1, -1, 1]);
    });

    it(`moves heads and feet out of the way of labels: ${ink}`, () => {
      const words = [2, 13].map((square) => [square, { text: 'word' }]);
      const [full, empty] = [boardOf(5, [2, 17], [24, 21]), boardOf(5)].map((board) =>
        pictureOf(withSquares(plainGame(board), words), { ink }),
      );
      expect(full.within(2, 0.12, 0.42, 0.76, 0.5)).toEqual(empty.within(2, 0.12, 0.42, 0.76, 0.5));
      expect(full.within(24, 0.7, 0.1, 0.2, 0.2)).not.toEqual(empty.within(24, 0.7, 0.1, 0.2, 0.2));
    });
  }
});

describe('A snake on the goal', () => {
  for (const ink of INKS) {
    it(`is neither drawn nor tagged in ${ink}`, () => {
      const [shown, without] = [boardOf(4, [16, 2], [3, 9]), boardOf(4, [3, 9])].map((board) => {
        const { within } = pictureOf(board, { ink });
        return [16, 9, 2].flatMap((square) => within(square, 0, 0, 1, 1));
      });
      expect(shown.filter((colour, index) => colour !== without[index]).length).toBe(0);
    });
  }
});

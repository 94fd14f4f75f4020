import fc from 'fast-check';
import { channels } from '../../../../src/common/view/colour.ts';
import { distance } from '../../../../src/common/view/geometry.ts';
import { isLadder, jumpsInPlay, squareShape } from '../../../../src/snake/board/core/board.ts';
import { courseOf, jumpLayoutOf, passesUnderNumber } from '../../../../src/snake/board/view/jumps/course.ts';
import { paintJump, paintJumps } from '../../../../src/snake/board/view/jumps/jump-art.ts';
import { jumpStyleOf } from '../../../../src/snake/board/view/jumps/styles.ts';
import { VARIETIES } from '../../../../src/snake/board/view/jumps/varieties.ts';
import { anchorOf, cornerOf, project } from '../../../../src/snake/board/view/layout.ts';
import { LOOKS, paletteOf } from '../../../../src/snake/board/view/looks/palette.ts';
import { colourDistance, pixelsOf, pointsOf } from '../../../support/pixels.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';

const palette = paletteOf('classic', 'light');

/** Lists points along a course, a tenth of a square apart or less. */
function trailOf({ length, pointAt }) {
  const count = Math.ceil(length * 10);
  return Array.from({ length: count + 1 }, (_, index) => pointAt((length * index) / count));
}

/** How near a course comes to a point. */
const gap = (course, point) => Math.min(...trailOf(course).map((spot) => distance(spot, point)));

/** The lightness of a colour as the eye sees it (CIE L*), from 0 to 100. */
function lightness(colour) {
  const [red, green, blue] = channels(colour).map((value) => ((value + 0.055) / 1.055) ** 2.4);
  return 116 * Math.cbrt(0.2126 * red + 0.7152 * green + 0.0722 * blue) - 16;
}

describe('The layout of jumps', () => {
  it('gives jumps of a kind that cross different varieties, while there are enough', () => {
    fc.assert(
      fc.property(arbitraryBoard(10, 9), (board) => {
        for (const ladders of [true, false]) {
          const kind = jumpLayoutOf(board).jumps.filter(({ jump }) => isLadder(jump) === ladders);
          const trails = kind.map(({ course }) => trailOf(course));
          kind.slice(0, VARIETIES).forEach(({ variety }, index) => {
            const crossed = kind
              .slice(0, index)
              .filter((_, other) =>
                trails[other].some((a) => trails[index].some((b) => distance(a, b) < 0.1)),
              );
            throwUnless(crossed.map((other) => other.variety)).not.toContain(variety);
          });
        }
      }),
    );
  });

  it('sets two snakes that cross far apart in lightness', () => {
    const [long, short] = jumpLayoutOf(boardOf(10, [87, 24], [56, 53])).jumps;
    const { snakes } = jumpStyleOf(palette);
    const [first, second] = [long, short].map(({ variety }) => lightness(snakes[variety].body));
    expect(Math.abs(first - second)).toBeGreaterThan(25);
  });

  it('bends a snake round a head, a foot or a top that lies in its way', () => {
    for (const square of [36, 45, 56, 65]) {
      for (const jump of [
        [square, 1],
        [square, 100],
        [10, square],
      ]) {
        const board = boardOf(10, [96, 5], jump);
        expect(gap(courseOf(board, board.jumps[0]), anchorOf(squareShape(10), square))).toBeGreaterThan(0.38);
      }
    }
  });

  it('makes jumps thinner on a denser board', () => {
    const pairs = Array.from({ length: 20 }, (_, index) => [index + 1, 99 - index]);
    const [few, many] = [5, 20].map((count) => jumpLayoutOf(boardOf(10, ...pairs.slice(0, count))).girth);
    expect(many).toBeLessThan(few * 0.7);
  });

  it('knows each number that a jump passes under, and no far one', () => {
    fc.assert(
      fc.property(arbitraryBoard(6, 3), (board) => {
        for (let square = 1; square <= board.columns ** 2; square++) {
          const { x, y } = cornerOf(board, square);
          const nearest = Math.min(
            ...jumpsInPlay(board).map((jump) => gap(courseOf(board, jump), { x: x + 0.25, y: y + 0.18 })),
          );
          if (nearest < 0.2 || nearest > 0.8)
            throwUnless(passesUnderNumber(board, square)).toBe(nearest < 0.2);
        }
      }),
    );
  });
});

describe('Painted jumps', () => {
  const CELL = 40;
  const gridOf = ({ side }) => ({ columns: side, rows: side, cell: CELL, origin: { x: 0, y: 0 } });
  /** Paints a board's jumps, and then one of them again. */
  const pictureOf = (board, again, emphasis) =>
    pixelsOf({ width: board.columns * CELL, height: board.columns * CELL }, (cr) => {
      paintJumps(cr, { board, grid: gridOf(board) }, palette);
      if (again) paintJump(cr, { board, grid: gridOf(board) }, again, palette, emphasis);
    });
  /** Lists the pixels round the spot where jumps end on a square. */
  const pixelsAt = (board, square, reach) => {
    const { x, y } = project(gridOf(board), anchorOf(board, square));
    return pointsOf({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
  };

  it('show every head and foot as if it lay on top, also under a lifted jump', () => {
    fc.assert(
      fc.property(arbitraryBoard(5, 10), (board) => {
        const lifted = pictureOf(board, jumpsInPlay(board)[0], { lifted: true });
        const plain = pictureOf(board);
        for (const jump of jumpsInPlay(board)) {
          const onTop = pictureOf(board, jump);
          for (const picture of [plain, lifted]) {
            const changes = pixelsAt(board, jump.from, 2).map((at) =>
              colourDistance(picture(...at), onTop(...at)),
            );
            throwUnless(Math.max(...changes)).toBeLessThan(8);
          }
        }
      }),
      { numRuns: 25 },
    );
  });

  it('show which way a flat ladder leads', () => {
    const board = boardOf(5, [1, 5]);
    const picture = pictureOf(board);
    const [foot, top] = [1, 5].map(
      (square) => pixelsAt(board, square, 4).filter((at) => picture(...at) === 0).length,
    );
    expect(foot).toBe(0);
    expect(top).toBeGreaterThan(0);
  });

  it('swell a head that catches the pawn, and settle it again', () => {
    const board = boardOf(5, [18, 3]);
    const [before, during, after] = [0, 0.5, 1].map((reaction) => {
      const picture = pictureOf(board, board.jumps[0], { reaction });
      return pixelsAt(board, 18, CELL).filter((at) => picture(...at) !== 0).length;
    });
    expect(during).toBeGreaterThan(before * 1.5);
    expect(after / before).toBeCloseTo(1, 1);
  });

  it('run from light to dark in clear steps, in every look and theme', () => {
    for (const look of LOOKS) {
      for (const theme of ['light', 'dark', 'contrast', 'contrastDark']) {
        const { snakes, ladders } = jumpStyleOf(paletteOf(look, theme));
        for (const coats of [snakes, ladders]) {
          const levels = coats.map(({ body }) => lightness(body));
          const steps = levels.slice(1).map((level, index) => levels[index] - level);
          expect(coats.length).toBe(VARIETIES);
          expect(Math.min(...steps))
            .withContext(`${look}, ${theme}: ${levels.map(Math.round)}`)
            .toBeGreaterThan(8);
        }
      }
    }
  });
});

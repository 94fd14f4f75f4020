import { useColour, WHITE } from '../../../../src/common/view/colour.ts';
import { paperAnswer, paperPuzzle } from '../../../../src/signpost/paper/view/paper-art.ts';
import { startingPosition } from '../../../../src/signpost/puzzle/core/moves.ts';
import { puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { boxOf, layOut } from '../../../../src/signpost/puzzle/view/layout.ts';
import { pixelsOf, pointsOf } from '../../../support/pixels.ts';

const SOLUTION = [6, 8, 4, 3, 7, 5, 1, 0, 2];
const PUZZLE = puzzleFrom({ width: 3, height: 3 }, SOLUTION, [8]);

/** Paints artwork on white, and lists the colours of a box, or of all of it. */
function coloursOf({ size, paint }, box = { x: 0, y: 0, ...size }) {
  const pixel = pixelsOf(size, (cr) => {
    useColour(cr, WHITE);
    cr.paint();
    paint(cr);
  });
  return pointsOf(box).map((point) => pixel(...point));
}

/** Counts the pixels that are not white in the upper part of a square, within its lines. */
function inkIn(artwork, square) {
  const { x, y, width } = boxOf(layOut(PUZZLE, artwork.size), square);
  const room = { x: x + 4, y: y + 4, width: width - 8, height: Math.round(width * 0.58) };
  return coloursOf(artwork, room).filter((colour) => colour !== WHITE).length;
}

describe('A puzzle on paper', () => {
  it('is black on white, with other shades only along edges', () => {
    for (const artwork of [paperPuzzle(PUZZLE), paperAnswer(PUZZLE, SOLUTION)]) {
      const colours = coloursOf(artwork);
      expect(colours.filter((colour) => colour !== WHITE && colour !== 0).length).toBeLessThan(
        colours.length / 50,
      );
    }
  });

  it('leaves room to write in each square but the givens', () => {
    const artwork = paperPuzzle(PUZZLE);
    expect([...SOLUTION.keys()].filter((square) => inkIn(artwork, square) > 0)).toEqual([2, 6, 8]);
  });

  it('looks untouched at the start of a game, though two givens are linked', () => {
    const [start, untouched] = [paperPuzzle(PUZZLE, startingPosition(PUZZLE)), paperPuzzle(PUZZLE)];
    expect(coloursOf(start).join() === coloursOf(untouched).join()).toBe(true);
  });

  it('has heavier numbers in its answer where they are given', () => {
    const without = puzzleFrom(PUZZLE, SOLUTION, []);
    expect(inkIn(paperAnswer(PUZZLE, SOLUTION), 8)).toBeGreaterThan(
      1.3 * inkIn(paperAnswer(without, SOLUTION), 8),
    );
  });
});

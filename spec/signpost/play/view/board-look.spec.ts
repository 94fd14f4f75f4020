import { channels } from '../../../../src/common/view/colour.ts';
import { inset } from '../../../../src/common/view/geometry.ts';
import { cursorOnly } from '../../../../src/signpost/play/core/marks.ts';
import { rulersOf } from '../../../../src/signpost/play/view/coordinates-art.ts';
import { paintMarks } from '../../../../src/signpost/play/view/marks-art.ts';
import { winDuration, winMoment } from '../../../../src/signpost/play/view/win-art.ts';
import { choose } from '../../../../src/signpost/puzzle/core/choice.ts';
import { freshRecord, replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { boxOf, layOut, sizeFor } from '../../../../src/signpost/puzzle/view/layout.ts';
import { PALETTES } from '../../../../src/signpost/puzzle/view/palette.ts';
import { paintPuzzle } from '../../../../src/signpost/puzzle/view/puzzle-art.ts';
import { changedSquares, previewOf, sceneOf } from '../../../../src/signpost/puzzle/view/scene.ts';
import { pixelsOf, pointsOf } from '../../../support/pixels.ts';

const SOLUTION = [6, 8, 4, 3, 7, 5, 1, 0, 2];
const PUZZLE = puzzleFrom({ width: 3, height: 3 }, SOLUTION, []);
const SIZE = sizeFor(PUZZLE, 48);
const LAYOUT = layOut(PUZZLE, SIZE);

const link = (from, to) => ({ kind: 'link', from, to });
const sceneAfter = (...moves) =>
  sceneOf(PUZZLE, replay({ ...freshRecord(PUZZLE), moves, played: moves.length }).position);

/** Paints a scene, with marks if there are any, and gives its brightness at a point, from 0 to 1. */
function inGrey(scene, marks, palette = PALETTES.light) {
  const colourAt = pixelsOf(SIZE, (cr) => {
    paintPuzzle(cr, scene, LAYOUT, palette);
    if (marks)
      paintMarks(
        cr,
        scene,
        LAYOUT,
        { ...cursorOnly(6), pointer: null, traced: -1, focused: true, ...marks },
        palette,
      );
  });
  return (point) => {
    const [red, green, blue] = channels(colourAt(...point));
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  };
}

/** Lists the squares that differ between two grey pictures. */
function differing(first, second) {
  return [...SOLUTION.keys()].filter((square) =>
    pointsOf(inset(boxOf(LAYOUT, square), 1)).some((point) => Math.abs(first(point) - second(point)) > 0.1),
  );
}

describe('The board, seen in grey,', () => {
  it('draws nothing of a link outside its two squares', () => {
    const [blank, linked] = [inGrey(sceneAfter()), sceneAfter(link(6, 8))];
    expect(differing(blank, inGrey(linked))).toEqual([6, 8]);
  });

  it('traces only the chain that is pointed at', () => {
    const scene = sceneAfter(link(6, 8), link(4, 3));
    const tracing = (traced) => differing(inGrey(scene, {}), inGrey(scene, { traced }));
    expect([8, 4, 1].map(tracing)).toEqual([[6, 7, 8], [3, 4], []]);
  });

  it('gives a finished square less contrast than an open end, in every theme', () => {
    for (const [theme, palette] of Object.entries(PALETTES)) {
      const picture = inGrey(sceneAfter(link(6, 8), link(8, 4)), null, palette);
      const [finished, open] = [8, 4].map((square) => {
        const greys = pointsOf(inset(boxOf(LAYOUT, square), 4)).map(picture);
        const middle = [...greys].sort((a, b) => a - b)[greys.length >> 1];
        return greys.reduce((sum, grey) => sum + Math.abs(grey - middle), 0);
      });
      expect(open)
        .withContext(theme)
        .toBeGreaterThan(2 * finished);
    }
  });

  it('dims all but the chosen square and its possible partners', () => {
    const scene = sceneAfter(link(3, 7));
    const choice = choose(PUZZLE, scene.position, 6, false);
    const [plain, chosen] = [inGrey(scene, {}), inGrey(scene, { choice })];
    const darkest = (picture, square) => Math.min(...pointsOf(inset(boxOf(LAYOUT, square), 4)).map(picture));
    const bright = [...SOLUTION.keys()].filter(
      (square) => darkest(chosen, square) < darkest(plain, square) + 0.2,
    );
    expect(bright).toEqual([6, 8]);
  });

  it('picks out the labels that a link would give, along its whole chain', () => {
    const [scene, made] = [sceneAfter(link(8, 4)), sceneAfter(link(8, 4), link(6, 8))];
    const preview = previewOf(scene, made.position);
    expect([differing(inGrey(preview), inGrey(made)), changedSquares(preview, made)]).toEqual([
      [4, 8],
      [4, 8],
    ]);
  });

  it('shows pencil marks, and links made since the checkpoint, in their two squares', () => {
    expect(differing(inGrey(sceneAfter()), inGrey(sceneAfter({ kind: 'pencil', from: 6, to: 8 })))).toEqual([
      6, 8,
    ]);
    const tentative = sceneAfter(link(4, 3), { kind: 'checkpoint' }, link(6, 8));
    expect(differing(inGrey(sceneAfter(link(4, 3), link(6, 8))), inGrey(tentative))).toEqual([6, 8]);
  });
});

describe('The win', () => {
  it('is replayed from 1 to the star within five seconds, on any board', () => {
    for (const links of [0, 8, 2499]) {
      expect(winDuration(links)).toBeLessThanOrEqual(5000);
      expect([0, winDuration(links)].map((elapsed) => winMoment(links, elapsed))).toEqual([
        { front: 0, burst: 0 },
        { front: links, burst: 1 },
      ]);
    }
  });

  it('reaches every square, in the order of the path', () => {
    const solved = sceneAfter({ kind: 'solve', solution: SOLUTION });
    expect(solved.lit).toBe(9);
    const steps = SOLUTION.map((_, lit) => changedSquares({ ...solved, lit }, { ...solved, lit: lit + 1 }));
    expect(steps).toEqual(SOLUTION.map((square) => [square]));
  });
});

describe('The rulers', () => {
  it('stand in the margin, and stay in view when the board is scrolled', () => {
    const corners = (view) => rulersOf(LAYOUT, view).map(({ x, y }) => [x, y]);
    expect(corners({ x: 0, y: 0 })).toEqual([
      [16, 0],
      [0, 16],
    ]);
    expect(corners({ x: 40, y: 70 })).toEqual([
      [16, 70],
      [40, 16],
    ]);
  });
});

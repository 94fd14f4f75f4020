import fc from 'fast-check';
import { replay } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { boxOf, layOut, sizeFor, squareUnder } from '../../../../src/signpost/puzzle/view/layout.ts';
import { PALETTES } from '../../../../src/signpost/puzzle/view/palette.ts';
import { paintPuzzle } from '../../../../src/signpost/puzzle/view/puzzle-art.ts';
import { changedSquares, sceneOf } from '../../../../src/signpost/puzzle/view/scene.ts';
import { colourDistance, pixelsOf, pointsOf } from '../../../support/pixels.ts';
import { arbitraryGame } from '../../puzzles.ts';

/** Ways to end a game, given its last link: with that link, a pencil mark, or the end of a checkpoint. */
const ENDINGS = [
  (link) => [link],
  (link) => [{ ...link, kind: 'pencil' }],
  (link) => [{ kind: 'checkpoint' }, link, { kind: 'keep' }],
  (link) => [{ kind: 'checkpoint' }, link, { kind: 'go-back' }],
];

describe('The painter', () => {
  it('has square 0 at the bottom left', () => {
    const layout = layOut({ width: 3, height: 2 }, sizeFor({ width: 3, height: 2 }, 10));
    const { x, y } = layout.box;
    expect(boxOf(layout, 0)).toEqual({ x, y: y + 10, width: 10, height: 10 });
    expect([squareUnder(layout, { x: x + 25, y }), squareUnder(layout, { x: x - 1, y })]).toEqual([5, -1]);
  });

  it('gives the same picture by repainting the changed squares as by repainting all', () => {
    fc.assert(
      fc.property(arbitraryGame(7), fc.constantFrom(...ENDINGS), (record, ending) => {
        const moves = [...record.moves.slice(0, -1), ...ending(record.moves.at(-1))];
        const history = replay({ ...record, moves, played: moves.length });
        const after = sceneOf(history.puzzle, history.position);
        history.undo();
        const before = sceneOf(history.puzzle, history.position);
        const size = sizeFor(history.puzzle, 30);
        const layout = layOut(history.puzzle, size);
        const whole = pixelsOf(size, (cr) => paintPuzzle(cr, after, layout, PALETTES.light));
        const patched = pixelsOf(size, (cr) => {
          paintPuzzle(cr, before, layout, PALETTES.light);
          paintPuzzle(cr, after, layout, PALETTES.light, changedSquares(before, after));
        });
        // Clipping moves Cairo's antialiasing by a few levels.
        const differs = (point) => colourDistance(whole(...point), patched(...point)) > 16;
        throwUnless(pointsOf({ x: 0, y: 0, ...size }).filter(differs).length).toBe(0);
      }),
      { numRuns: 40 },
    );
  });
});

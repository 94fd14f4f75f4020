import type Cairo from 'cairo';
import type { Size } from '../../../common/view/geometry.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import { cursorOnly } from '../../play/core/marks.ts';
import { paintMarks } from '../../play/view/marks-art.ts';
import { choose } from '../../puzzle/core/choice.ts';
import { freshRecord, replay } from '../../puzzle/core/formats/record.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Move } from '../../puzzle/core/moves.ts';
import { linksOf } from '../../puzzle/core/position.ts';
import { puzzleFrom } from '../../puzzle/core/puzzle.ts';
import { boxOf, layOut, sizeFor } from '../../puzzle/view/layout.ts';
import { paintLink } from '../../puzzle/view/link-art.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import { paintPuzzle } from '../../puzzle/view/puzzle-art.ts';
import { type Scene, sceneOf } from '../../puzzle/view/scene.ts';
import { clipOutLabels, paintContents, paintTile } from '../../puzzle/view/square-art.ts';

/** The path through the sample puzzle, whose squares count from 0 at the bottom left. */
export const SAMPLE_PATH = [6, 8, 4, 3, 7, 5, 1, 0, 2];
const SAMPLE = puzzleFrom({ width: 3, height: 3 }, SAMPLE_PATH, [5]);

/** The sample puzzle after some chains of squares were linked, and the square to pick or to show alone. */
export interface Example {
  readonly chains: readonly (readonly number[])[];
  readonly square?: number;
}

/** Plays an example by the game's own rules. */
export function sceneOfExample({ chains }: Example): Scene {
  const moves = chains.flatMap((chain) =>
    chain.slice(1).map((to, index): Move => ({ kind: 'link', from: chain[index], to })),
  );
  return sceneOf(SAMPLE, replay({ ...freshRecord(SAMPLE), moves, played: moves.length }).position);
}

/** Paints an example's board with its links. Its square is picked, so that the possible partners stand out. */
export function paintExample(cr: Cairo.Context, example: Example, size: Size, palette: Palette): void {
  const [scene, layout] = [sceneOfExample(example), layOut(SAMPLE, size)];
  paintPuzzle(cr, scene, layout, palette);
  if (example.square !== undefined) {
    const choice = choose(SAMPLE, scene.position, example.square, false);
    const marks = { ...cursorOnly(example.square), choice, pointer: null, traced: NONE, focused: true };
    paintMarks(cr, scene, layout, marks, palette);
  }
  clipOutLabels(cr, scene, layout, SAMPLE_PATH);
  for (const link of linksOf(scene.position))
    paintLink(cr, layout, link, { colour: palette.cursor, width: 0.04 });
}

/** Paints an example's square alone, as wide as `size`. */
export function paintExampleSquare(cr: Cairo.Context, example: Example, size: Size, palette: Palette): void {
  const [scene, layout] = [sceneOfExample(example), layOut(SAMPLE, sizeFor(SAMPLE, size.width))];
  const { square = 0 } = example;
  const { x, y } = boxOf(layout, square);
  cr.translate(-x, -y);
  traceRoundedBox(cr, boxOf(layout, square), size.width * 0.13);
  fill(cr, palette.gridLines);
  paintTile(cr, scene, layout, square, palette);
  paintContents(cr, scene, layout, square, palette);
}

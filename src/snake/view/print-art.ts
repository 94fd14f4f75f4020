import type Cairo from 'cairo';
import type { Artwork } from '../../common/view/artwork.ts';
import { mix } from '../../common/view/colour.ts';
import { clamp, type Point } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { fill } from '../../common/view/shapes.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { paintBoard } from './board-art.ts';
import { fitGrid } from './layout.ts';
import { type Look, PALETTES, type Palette, paletteOf } from './palette.ts';
import type { Shading } from './square-art.ts';

const SWATCHES = 8;

/** Shades each square by its visits, from plain for none to the full heat for the most. The goal is left golden. */
export function heatShading(visits: Float64Array, palette: Palette): Shading {
  const goal = visits.length - 1;
  const most = visits
    .subarray(1, goal)
    .reduce((highest, count) => Math.max(highest, count), Number.MIN_VALUE);
  return (square) =>
    square === goal ? palette.goal : mix(palette.plain, palette.heat, visits[square] / most);
}

/** Paints the key to the heat map, as a row of swatches `size` wide round a centre. */
function paintHeatKey(cr: Cairo.Context, centre: Point, size: number, palette: Palette): void {
  const left = centre.x - (SWATCHES * size) / 2;
  for (let step = 0; step < SWATCHES; step++) {
    cr.rectangle(left + step * size, centre.y - size / 3, size, (2 * size) / 3);
    fill(cr, mix(palette.plain, palette.heat, step / (SWATCHES - 1)));
  }
  // The key stands on the paper, whatever the board's colours.
  const style = { size: size * 0.55, colour: PALETTES.light.ink };
  paintText(cr, tr('never visited'), { x: left - size / 3, y: centre.y }, { ...style, align: 1 });
  paintText(
    cr,
    tr('most visited'),
    { x: left + (SWATCHES + 1 / 3) * size, y: centre.y },
    { ...style, align: 0 },
  );
}

/** Gives a board as it is printed and exported, large enough that every square has its number. */
export function boardArtwork(board: Board, visits: Float64Array | null, look: Look = 'classic'): Artwork {
  const palette = paletteOf(look, 'light');
  const width = clamp(board.side * 44, 1600, 4400);
  const footer = visits ? Math.round(width / 20) : 0;
  const grid = fitGrid(board.side, { width, height: width });
  return {
    size: { width, height: width + footer },
    paint: (cr) => {
      paintBoard(cr, { board, grid, shade: visits ? heatShading(visits, palette) : undefined }, palette);
      if (visits) paintHeatKey(cr, { x: width / 2, y: width + footer * 0.35 }, footer * 0.7, palette);
    },
  };
}

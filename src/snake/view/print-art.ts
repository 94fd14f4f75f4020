import type { Artwork } from '../../common/view/artwork.ts';
import { clamp } from '../../common/view/geometry.ts';
import type { Board } from '../core/board.ts';
import type { HeatMap } from '../core/heat-map.ts';
import { paintBoard } from './board-art.ts';
import { heatShading, paintHeatLegend } from './heat-art.ts';
import { fitGrid } from './layout.ts';
import { type Look, PALETTES, paletteOf } from './palette.ts';
import type { Ink } from './paper/inks.ts';

/** How a board is put on paper. */
export interface BoardStyle {
  readonly heat?: HeatMap | null;
  readonly look?: Look;
  readonly ink?: Ink;
  readonly labels?: ReadonlyMap<number, string>;
  /** Adds Start and Finish in words, and arrows along the rows. */
  readonly guides?: boolean;
}

/** Gives a board as it is printed and exported, large enough that every square has its number. */
export function boardArtwork(board: Board, { heat, look = 'classic' }: BoardStyle = {}): Artwork {
  const palette = paletteOf(look, 'light');
  const width = clamp(board.side * 44, 1600, 4400);
  const footer = heat ? Math.round(width / 13) : 0;
  const grid = fitGrid(board.side, { width, height: width });
  const legend = { x: width * 0.2, y: width, width: width * 0.6, height: footer * 0.9 };
  return {
    size: { width, height: width + footer },
    paint: (cr) => {
      paintBoard(cr, { board, grid, shade: heat ? heatShading(heat.visits, palette) : undefined }, palette);
      // The legend stands on the paper, whatever the board's colours.
      if (heat) paintHeatLegend(cr, legend, heat, palette, PALETTES.light.ink);
    },
  };
}

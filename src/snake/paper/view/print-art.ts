import type { Artwork } from '../../../common/view/artwork.ts';
import { clamp, type Size } from '../../../common/view/geometry.ts';
import { type Board, type Shape, sideOf } from '../../board/core/board.ts';
import type { HeatMap } from '../../board/core/heat-map.ts';
import { fitGrid, framedSize } from '../../board/view/layout.ts';
import { type Look, PALETTES, paletteOf } from '../../board/view/looks/palette.ts';
import { paintBoard } from '../../board/view/squares/board-art.ts';
import { heatShading, paintHeatLegend } from '../../board/view/squares/heat-art.ts';
import { gameShownOn } from '../../board/view/squares/square-plan.ts';
import { paintSigns, SIGN_ROOM } from './guide-art.ts';
import type { Ink } from './inks.ts';
import { paintLineLegend } from './line-heat.ts';
import { paintPaperBoard } from './paper-board.ts';
import { paperPalette } from './paper-palette.ts';

/** How a board is put on paper. */
export interface BoardStyle {
  readonly heat?: HeatMap | null;
  /** Line art is the same in every look. */
  readonly look?: Look;
  readonly ink?: Ink;
  /** Adds Start and Finish in words, and arrows along the rows. */
  readonly guides?: boolean;
}

/** The room that a sign or a legend needs across the picture of a narrow board, as a share of its height. */
const NARROWEST = 0.5;

/** Measures the part of the picture that holds the framed squares. */
export function boardSizeOf(shape: Shape): Size {
  return framedSize(shape, clamp(sideOf(shape) * 44, 1600, 4400));
}

/** The picture is large enough to number every square. In colour, with no labels or guides, it matches the window's. */
export function boardArtwork(board: Board, style: BoardStyle = {}): Artwork {
  const { heat = null, look = 'classic', ink = 'colour', guides = false } = style;
  const asOnScreen = ink === 'colour' && !gameShownOn(board) && !guides;
  const palette = asOnScreen ? paletteOf(look, 'light') : paperPalette(ink, look);
  const framed = boardSizeOf(board);
  const sign = guides ? Math.round(Math.max(framed.width, framed.height) * SIGN_ROOM) : 0;
  const width = Math.max(framed.width, guides || heat ? Math.round(framed.height * NARROWEST) : 0);
  const height = framed.height + 2 * sign;
  const footer = heat ? Math.round(width / 13) : 0;
  const fitted = fitGrid(board, framed);
  const origin = { x: fitted.origin.x + Math.round((width - framed.width) / 2), y: fitted.origin.y + sign };
  const grid = { ...fitted, origin };
  const legend = { x: width * 0.2, y: height, width: width * 0.6, height: footer * 0.9 };
  return {
    size: { width, height: height + footer },
    paint: (cr) => {
      if (asOnScreen)
        paintBoard(cr, { board, grid, shade: heat ? heatShading(heat.visits, palette) : undefined }, palette);
      else paintPaperBoard(cr, { board, grid, palette, ink, heat, guides });
      if (guides) paintSigns(cr, grid, sign, palette);
      if (!heat) return;
      if (ink === 'line') paintLineLegend(cr, legend, heat);
      // The legend stands on the paper, whatever the board's colours.
      else paintHeatLegend(cr, legend, heat, palette, PALETTES.light.ink);
    },
  };
}

import type { Artwork } from '../../../common/view/artwork.ts';
import { WHITE } from '../../../common/view/colour.ts';
import { clamp } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { sideOf } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { fitGrid, framedSize, frameOf } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { paintDie } from '../../board/view/play/die-art.ts';
import { paintPawn } from '../../board/view/play/pawn-art.ts';
import { paintBoard } from '../../board/view/squares/board-art.ts';
import { paintScreenContents } from '../../board/view/squares/contents-art.ts';
import type { Stage } from './page-data.ts';

const ICON = { width: 100, height: 100 };
/** The board's longer side, in the units of its picture. */
const LENGTH = 1200;
/** The strip below the board, where pawns wait, is at least this wide and this high. */
const STRIP = { width: 620, height: 96 };

/** Places the board above the strip on which the pawns start. */
export function stageOf(game: Game): Stage {
  const framed = framedSize(game, clamp(sideOf(game) * 40, LENGTH, 2 * LENGTH));
  const scale = Math.max(framed.width, framed.height) / LENGTH;
  const width = Math.max(framed.width, STRIP.width * scale);
  const grid = fitGrid(game, { width, height: framed.height });
  const strip = STRIP.height * scale;
  const start = {
    x: Math.min(frameOf(grid).x, width - STRIP.width * scale) + 2.7 * strip,
    y: framed.height + strip / 2,
  };
  return { width, height: framed.height + strip, grid, start, pawnSize: strip };
}

/** The board as the window paints it, with the strip for the start. */
export function boardArt(game: Game, { grid, start, pawnSize, ...size }: Stage, palette: Palette): Artwork {
  return {
    size,
    paint: (cr) => {
      paintBoard(cr, { board: game, grid }, palette);
      paintScreenContents(cr, { board: game, grid }, palette);
      const sign = {
        x: start.x - 2.7 * pawnSize,
        y: start.y - 0.36 * pawnSize,
        width: 2.2 * pawnSize,
        height: 0.72 * pawnSize,
      };
      traceRoundedBox(cr, sign, pawnSize / 5);
      fill(cr, palette.frame);
      const style = { size: 0.46 * pawnSize, colour: WHITE, bold: true, maxWidth: 2 * pawnSize };
      paintText(cr, tr('Start'), { x: sign.x + sign.width / 2, y: start.y }, style);
    },
  };
}

/** A pawn on a square of its own, with its spot in the middle. */
export function pawnArt(pawn: number, palette: Palette): Artwork {
  const middle = { x: ICON.width / 2, y: ICON.height / 2 };
  return { size: ICON, paint: (cr) => paintPawn(cr, middle, ICON.width, { pawn }, palette) };
}

/** A die that shows a face, or for 0 a question mark. */
export function dieArt(face: number): Artwork {
  return { size: ICON, paint: (cr) => paintDie(cr, ICON, face || null, 0) };
}

import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { paintAt } from '../../../common/view/shapes.ts';
import { goalOf } from '../../board/core/board.ts';
import type { HeatMap } from '../../board/core/heat-map.ts';
import { jumpLayoutOf } from '../../board/view/jumps/course.ts';
import { frameOf, project, wholeView } from '../../board/view/layout.ts';
import { paintCup } from '../../board/view/looks/classic.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { LOOK_TABLE } from '../../board/view/looks/table.ts';
import type { BoardPicture, Shading } from '../../board/view/squares/board-picture.ts';
import { paintContents } from '../../board/view/squares/contents-art.ts';
import { heatShading } from '../../board/view/squares/heat-art.ts';
import { chequered, paintFrame, paintSquares } from '../../board/view/squares/square-art.ts';
import { gameShownOn, spotOf } from '../../board/view/squares/square-plan.ts';
import { Cover } from './cover.ts';
import { paintWay } from './guide-art.ts';
import type { Ink } from './inks.ts';
import { paintLineGround } from './line-ground.ts';
import { paintLineHeat } from './line-heat.ts';
import { paintPaperJumps, paperJumpsOf } from './paper-jumps.ts';
import { paintPaperNumbers } from './paper-numbers.ts';

/** A board, and all that says how it is put on paper. */
export interface PaperBoard extends BoardPicture {
  readonly palette: Palette;
  readonly ink: Ink;
  readonly heat: HeatMap | null;
  readonly guides: boolean;
}

/** In a heat map the goal stays plain, since in grey its gold would pass for heat. */
function shadingOf({ board, palette, ink, heat }: PaperBoard): Shading {
  return heat && ink === 'colour'
    ? heatShading(heat.visits, { ...palette, goal: palette.plain })
    : chequered(board, palette);
}

/** Paints all that lies under the arrows and the jumps. */
function paintGround(cr: Cairo.Context, paper: PaperBoard, shade: Shading): void {
  const { grid, palette, ink, heat } = paper;
  if (ink === 'line') {
    paintLineGround(cr, grid, palette);
    if (heat) paintLineHeat(cr, grid, heat);
    return;
  }
  const frame = frameOf(grid);
  paintFrame(cr, frame, grid.origin.x - frame.x, palette);
  paintSquares(cr, paper, wholeView(grid), shade, palette);
}

/** Paints what stands on the last square, round the origin and reaching about one unit from it. */
export function paintPrize(cr: Cairo.Context, ink: Ink, palette: Palette): void {
  if (ink === 'line') paintCup(cr, WHITE, BLACK);
  else LOOK_TABLE[palette.look].paintEmblem(cr, palette);
}

/** Paints a whole board in its frame, so that nothing is told by colour alone and each number is written once. */
export function paintPaperBoard(cr: Cairo.Context, paper: PaperBoard): void {
  const { board, grid, palette, ink, heat, guides } = paper;
  const labelled = gameShownOn(board) !== null;
  const shade = shadingOf(paper);
  const jumps = paperJumpsOf(paper, palette, ink);
  const cover = jumpLayoutOf(board).overcrowded ? null : new Cover(board.columns, jumps);
  const emblem = spotOf(board, goalOf(board));
  const reach = gameShownOn(board)?.squares.has(goalOf(board)) ? 0.15 : 0.3;
  cover?.add(emblem, reach);
  paintGround(cr, paper, shade);
  if (guides) paintWay(cr, grid, cover, labelled, palette);
  paintPaperJumps(cr, paper, jumps, palette, ink);
  paintAt(cr, project(grid, emblem), reach * grid.cell, 0, () => paintPrize(cr, ink, palette));
  const lineArt = ink === 'line';
  paintContents(cr, paper, { palette, shade, medium: ink, patterned: lineArt && !!heat });
  paintPaperNumbers(cr, paper, {
    palette,
    shade,
    cover,
    labelled,
    lineArt,
    dotted: lineArt && !!heat,
  });
}

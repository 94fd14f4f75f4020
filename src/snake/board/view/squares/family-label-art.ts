import type Cairo from 'cairo';
import { isLadder, sideOf } from '../../core/board.ts';
import type { Labels } from '../../core/labels/labels.ts';
import { type Grid, LARGEST_PLAIN_SIDE } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import type { BoardPicture } from './board-picture.ts';
import { paintLabels } from './label-art.ts';

/** The smallest font that can be read on a screen, and the narrowest square that holds a word in it, in pixels. */
const SMALLEST_FONT = 8;
const SMALLEST_CELL = 30;
/** Labels stand low in their squares, where they hide the least of a snake's head or a pawn; but above a ladder's tag. */
const ROOM = { x: 5, y: 30, width: 90, height: 67 };
const ROOM_ABOVE_TAG = { ...ROOM, height: 47 };

/** Tells whether a grid's squares are large enough for words. */
export function hasRoomForLabels(grid: Grid): boolean {
  return sideOf(grid) <= LARGEST_PLAIN_SIDE && grid.cell >= SMALLEST_CELL;
}

/** Paints labels over the board in a window. */
export function paintScreenLabels(
  cr: Cairo.Context,
  picture: BoardPicture,
  labels: Labels,
  palette: Palette,
): void {
  const feet = new Set(picture.board.jumps.filter(isLadder).map(({ from }) => from));
  const colours = { ink: palette.ink, plate: palette.plain, opacity: isHighContrast(palette) ? 1 : 0.86 };
  paintLabels(cr, picture, labels, colours, {
    roomOf: (square) => (feet.has(square) ? ROOM_ABOVE_TAG : ROOM),
    drop: 1,
    smallest: (SMALLEST_FONT / picture.grid.cell) * 100,
  });
}

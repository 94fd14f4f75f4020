import type Cairo from 'cairo';
import { centreOf, inset } from '../../../../common/view/geometry.ts';
import { measureParagraph, paintParagraph } from '../../../../common/view/paragraph.ts';
import { fill, paintAt, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { cellOf, jumpsInPlay, sideOf } from '../../core/board.ts';
import type { Game, Square } from '../../core/game.ts';
import { inViewOf } from '../in-view.ts';
import { jumpLayoutOf } from '../jumps/course.ts';
import { boxOf } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { paintActionIcon } from './action-art.ts';
import type { BoardPicture, Shading } from './board-picture.ts';
import { type Medium, paintPicture } from './picture-art.ts';
import { chequered } from './square-art.ts';
import { gameShownOn } from './square-plan.ts';
import { isBold, isCaptioned, sizeWords, UNITS, WORD_ROOM, type WordsFit, wordsOn } from './word-sizes.ts';

/** On a screen, no font is smaller than this, and narrower squares show no words; both are in pixels. */
const SMALLEST_FONT = 8;
const SMALLEST_WORDED_CELL = 26;
// These are in hundredths of a square.
/** On paper words shrink as far as they must. Those too small to read are refused beforehand. */
const SMALLEST_PRINT = 2;
/** Times the board's side, this is about 6 points on one sheet. */
const LEGIBLE_PRINT = 1.35;
/** A narrow picture rises between the number and the spot, unless a tag or an icon is there. */
const PICTURE_TOP = { wide: 31, narrow: 22 };
/** An action's icon stands beside the number if the square holds more, and else is as large as this. */
const SMALL_ICON = { centre: { x: 53, y: 20 }, radius: 11 };
const LARGEST_ICON = 19;

/** How the contents of squares are painted. */
export interface ContentsStyle {
  readonly palette: Palette;
  readonly shade: Shading;
  readonly medium: Medium;
  /** The squares have a pattern, so words need a plain patch. */
  readonly patterned?: boolean;
}

/** One square, as it is to be painted. */
interface Placed {
  readonly number: number;
  readonly square: Square;
  /** Undefined unless its words show. */
  readonly fit: WordsFit | undefined;
  /** A jump starts here, so the top of the square is full. */
  readonly tagged: boolean;
}

/** Paints a square's words, on a patch if anything may lie under them, and finds their top. */
function paintWords(cr: Cairo.Context, { number, square, fit }: Placed, style: ContentsStyle): number {
  if (!fit) return WORD_ROOM.y + WORD_ROOM.height;
  const { size, room } = fit;
  const bottom = room.y + room.height;
  const [words, font] = [wordsOn(square), { size, bold: isBold(square) }];
  const taken = measureParagraph(words, room.width, font);
  const height = Math.min(taken.height, room.height);
  const y = bottom - height - (isCaptioned(square) ? 0 : (room.height - height) * 0.62);
  if (style.patterned || room !== WORD_ROOM) {
    traceRoundedBox(cr, inset({ x: (UNITS - taken.width) / 2, y, width: taken.width, height }, -1.5), 4);
    fill(cr, style.shade(number));
  }
  const cut = taken.height > room.height + 1;
  paintParagraph(cr, words, { ...room, y }, { ...font, colour: style.palette.ink, align: 0.5, cut });
  return y;
}

/** Paints one square's contents, in hundredths of a square. */
function paintSquare(cr: Cairo.Context, game: Game, placed: Placed, style: ContentsStyle): void {
  const { action, picture } = placed.square;
  const bottom = paintWords(cr, placed, style) - 1;
  const low = {
    x: WORD_ROOM.x + 2,
    y: PICTURE_TOP.wide,
    width: WORD_ROOM.width - 4,
    height: bottom - PICTURE_TOP.wide,
  };
  const high = { x: 29, y: PICTURE_TOP.narrow, width: 42, height: bottom - PICTURE_TOP.narrow };
  const art = placed.tagged || (action && picture) ? low : high;
  const uri = picture && game.pictures.get(picture);
  if (uri && low.height > 0) paintPicture(cr, uri, [low, art], style.medium);
  if (!action) return;
  const alone = !picture && !(placed.square.text && placed.fit) && art.height > 2 * SMALL_ICON.radius;
  const place = alone
    ? { centre: centreOf(art), radius: Math.min(LARGEST_ICON, art.height * 0.45) }
    : SMALL_ICON;
  const onward = cellOf(game, placed.number).row % 2 === 0 ? 1 : -1;
  paintActionIcon(cr, action, { ...place, onward }, style.medium === 'line');
}

/** Paints the words, pictures and actions of a board that is a game, on the squares near the context's clip. */
export function paintContents(cr: Cairo.Context, { board, grid }: BoardPicture, style: ContentsStyle): void {
  const game = gameShownOn(board);
  if (!game) return;
  const onScreen = style.medium === 'screen';
  const inView = inViewOf(cr, grid);
  const worded = !onScreen || grid.cell >= SMALLEST_WORDED_CELL;
  const smallest = onScreen ? (SMALLEST_FONT / grid.cell) * UNITS : SMALLEST_PRINT;
  const sizes = worded ? sizeWords(game, smallest, onScreen ? smallest : LEGIBLE_PRINT * sideOf(game)) : null;
  const starts = new Set(jumpsInPlay(game).map(({ from }) => from));
  const patterned = style.patterned || !jumpLayoutOf(game).routed;
  for (const [number, square] of game.squares) {
    if (!inView(number)) continue;
    const placed = { number, square, fit: sizes?.get(number), tagged: starts.has(number) };
    paintAt(cr, boxOf(grid, number), grid.cell / UNITS, 0, () =>
      paintSquare(cr, game, placed, { ...style, patterned }),
    );
  }
}

/** Paints the contents of squares over a board in a window. */
export function paintScreenContents(cr: Cairo.Context, picture: BoardPicture, palette: Palette): void {
  const { grid, shade = chequered(grid, palette) } = picture;
  paintContents(cr, picture, { palette, shade, medium: 'screen' });
}

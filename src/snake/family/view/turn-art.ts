import type Cairo from 'cairo';
import { BLACK, type Colour, channels, mix, WHITE } from '../../../common/view/colour.ts';
import { inset, type Size } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, fillAndStroke, stroke, traceCircle, traceRoundedBox } from '../../../common/view/shapes.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { paintPawn } from '../../board/view/play/pawn-art.ts';

/** A longer name is cut, since it could only be set too small to read from afar. */
const LONGEST_NAME = 18;

/** What the banner says: a few small words over a player's name, beside their pawn. */
export interface Banner {
  readonly pawn: number;
  readonly caption: string;
  readonly name: string;
}

/** Picks black or white, whichever is easier to read on the colour. */
function inkOn(colour: Colour): Colour {
  const [red, green, blue] = channels(colour).map((value) => value ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.27 ? BLACK : WHITE;
}

/** Paints the card behind the banner and the die, in a pawn's colour. */
export function paintTurnCard(cr: Cairo.Context, area: Size, pawn: number, palette: Palette): void {
  const colour = palette.pawns[pawn];
  const box = { x: 0, y: 0, ...area };
  traceRoundedBox(cr, inset(box, 1), 10);
  fillAndStroke(cr, colour, mix(colour, BLACK, 0.35), 2);
  traceRoundedBox(cr, inset(box, 5), 7);
  stroke(cr, WHITE, 1.5, 0.45);
}

/** Cuts a long name, after a whole word if it can. */
function cutName(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return `${letters
    .slice(0, LONGEST_NAME - 1)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

/** Paints whose turn it is, as large as the area allows: the pawn beside the words, or in a tall area above them. */
export function paintBanner(cr: Cairo.Context, area: Size, banner: Banner, palette: Palette): void {
  const { width, height } = area;
  const tall = height > width * 0.55;
  const unit = tall ? Math.min(height * 0.54, width * 0.5) : Math.min(height, width * 0.32);
  const middle = height / 2 + 4;
  const centre = tall ? { x: width / 2, y: middle - unit * 0.42 } : { x: unit / 2 + 7, y: middle };
  const words = tall ? { x: width / 2, y: middle + unit * 0.44 } : { x: unit + 6, y: middle };
  traceCircle(cr, centre, unit * 0.4);
  fill(cr, palette.panel);
  paintPawn(cr, { ...centre, y: centre.y + unit * 0.02 }, unit * 0.84, banner, palette);
  const colour = inkOn(palette.pawns[banner.pawn]);
  const style = { colour, bold: true, align: tall ? 0.5 : 0, maxWidth: width * 0.95 - (tall ? 16 : words.x) };
  paintText(cr, banner.caption, { ...words, y: words.y - unit * 0.28 }, { ...style, size: unit * 0.19 });
  paintText(
    cr,
    cutName(banner.name),
    { ...words, y: words.y + unit * 0.13 },
    { ...style, size: unit * 0.52 },
  );
}

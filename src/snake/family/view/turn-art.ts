import type Cairo from 'cairo';
import { BLACK, type Colour, channels, mix, WHITE } from '../../../common/view/colour.ts';
import { type Box, inset, type Size } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  traceCircle,
  traceRoundedBox,
} from '../../../common/view/shapes.ts';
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

/** A hand's fingers, palm and thumb. The pointing finger's tip is at (0, 0), and the hand is about 1 long. */
const HAND = [
  { x: -0.09, y: 0, width: 0.18, height: 0.7 },
  { x: 0.09, y: 0.3, width: 0.16, height: 0.4 },
  { x: 0.25, y: 0.35, width: 0.16, height: 0.4 },
  { x: 0.41, y: 0.42, width: 0.14, height: 0.36 },
  { x: -0.3, y: 0.56, width: 0.4, height: 0.18 },
];
const GLOVE = 0xffd75e;
const PALM = { x: -0.09, y: 0.5, width: 0.64, height: 0.48 };

/** Paints a gloved hand that taps the last of the dice in an area, for those who cannot read "Roll". */
export function paintTappingHand(cr: Cairo.Context, { x, y, width, height }: Box, dice: number): void {
  const place = Math.min(width / dice, height);
  const size = Math.min(place * 0.42, Math.max(56, place * 0.3));
  const tip = { x: x + (width + place * (dice - 1)) / 2 + size * 0.5, y: y + height / 2 + size * 0.25 };
  paintAt(cr, tip, size, -0.6, () => {
    traceRoundedBox(cr, PALM, 0.2);
    fillAndStroke(cr, GLOVE, BLACK, 0.04);
    for (const finger of HAND) {
      traceRoundedBox(cr, finger, 0.07);
      fillAndStroke(cr, GLOVE, BLACK, 0.04);
    }
    traceRoundedBox(cr, inset(PALM, 0.02), 0.18);
    fill(cr, GLOVE);
  });
}

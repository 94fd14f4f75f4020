import type Cairo from 'cairo';
import type { Colour } from '../../../common/view/colour.ts';
import { type Box, inset, type Size } from '../../../common/view/geometry.ts';
import { fitParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { paintPicture } from '../../board/view/squares/picture-art.ts';
import { paintTurnCard } from './turn-art.ts';

/** A card is dark ink on white in every look, since that carries furthest from a projector. */
const PAPER = 0xfffdf6;
const INK = 0x1c1b22;
const ANSWER_COLOURS = { shown: 0x27354f, right: 0x17692f, wrong: 0xa51d2d };
/** Text that does not fit at this size is cut. */
const SMALLEST_TEXT = 11;

/** What a card shows. Any part may be empty. */
export interface CardFace {
  readonly pawn: number;
  readonly text: string;
  /** A `data:` URI. */
  readonly picture: string;
  readonly answer: string;
  /** Stands in the place of a hidden answer. */
  readonly typed?: string;
  /** The answer has its room while it is hidden too, so that the question stays where it is. */
  readonly state: 'hidden' | keyof typeof ANSWER_COLOURS;
}

/** Paints plain text in the middle of a box, as large as fits. */
function paintLarge(cr: Cairo.Context, text: string, box: Box, colour: Colour): void {
  const largest = Math.min(box.height * 0.75, box.width * 0.3);
  const fitted = fitParagraph(text, box, { largest, smallest: SMALLEST_TEXT, bold: true });
  // Where a word is too long for any line, the size follows from the room that each letter has.
  const crowded = Math.min(largest, Math.sqrt((box.width * box.height) / (2 * text.length)));
  const size = fitted ?? Math.max(SMALLEST_TEXT, crowded);
  paintParagraph(cr, text, box, { size, bold: true, colour, align: 0.5, middle: true, cut: !fitted });
}

/** Paints a card in a frame of the player's colour: the picture, the text and the answer, one under the other. */
export function paintCard(cr: Cairo.Context, area: Size, face: CardFace, palette: Palette): void {
  const { pawn, text, picture, answer, typed, state } = face;
  const border = Math.max(12, Math.min(area.width, area.height) * 0.04);
  const sheet = inset({ x: 0, y: 0, ...area }, border);
  paintTurnCard(cr, area, pawn, palette);
  traceRoundedBox(cr, sheet, 8);
  fill(cr, PAPER);
  const room = inset(sheet, border * 0.7);
  /** Longer words get more of the height. */
  const shareOf = (words: string): number => words.length ** 0.3;
  const shares = [picture ? 4 : 0, shareOf(text), shareOf(answer) * 0.7];
  const unit = room.height / (shares[0] + shares[1] + shares[2]);
  const [top, middle, bottom] = [0, shares[0], shares[0] + shares[1]].map((above, part) => ({
    ...room,
    y: room.y + above * unit,
    height: shares[part] * unit,
  }));
  if (picture) paintPicture(cr, picture, [top], 'screen');
  if (text) paintLarge(cr, text, middle, INK);
  if (!answer) return;
  traceRoundedBox(cr, bottom, 8);
  if (state === 'hidden') fill(cr, palette.pawns[pawn], 0.2);
  else fill(cr, ANSWER_COLOURS[state]);
  paintLarge(
    cr,
    state === 'hidden' ? typed || '?' : answer,
    inset(bottom, border / 2),
    state === 'hidden' ? INK : PAPER,
  );
}

import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import { type Box, centreOf } from '../../../common/view/geometry.ts';
import { cellsOf, layOutPage, paintArtworkIn } from '../../../common/view/page-layout.ts';
import type { Page, Paper } from '../../../common/view/paper.ts';
import { paintParagraph } from '../../../common/view/paragraph.ts';
import { tr } from '../../../common/view/translate.ts';
import { PALETTES } from '../../board/view/looks/palette.ts';
import type { Ink } from './inks.ts';
import { paintCounter, SIGNS } from './kit-counters.ts';
import { dieNetArtwork } from './kit-die.ts';
import { paperPalette } from './paper-palette.ts';

/** A counter's width as a share of a square's, and the most that it can be, in points: 25 mm. */
const COUNTER_SHARE = 0.8;
const WIDEST_COUNTER = 71;
/** A narrower square, in points, would need a counter of under 6 mm, which nobody can cut out. */
export const NARROWEST_KIT_SQUARE = 17 / COUNTER_SHARE;
/** There is a spare of each counter. */
const SETS = 2;
const GAP = 14;

/** Paints a heading and its instructions at the top of a box, and gives the rest of the box. */
function paintInstructions(cr: Cairo.Context, heading: string, text: string, box: Box): Box {
  const size = box.width / 44;
  const y = box.y + 3 + paintParagraph(cr, heading, box, { size: size * 1.3, colour: BLACK, bold: true });
  const below = y + GAP + paintParagraph(cr, text, { ...box, y }, { size, colour: BLACK });
  return { ...box, y: below, height: box.y + box.height - below };
}

/** Paints the counters at the top of a box, and gives the rest of the box. */
function paintCounters(cr: Cairo.Context, box: Box, width: number, ink: Ink): Box {
  const height = SETS * (width + GAP);
  for (const [index, cell] of cellsOf({ ...box, height }, SIGNS.length, SETS, 0).entries()) {
    const sign = index % SIGNS.length;
    paintCounter(cr, centreOf(cell), width, sign, ink === 'line' ? undefined : PALETTES.light.pawns[sign]);
  }
  return { ...box, y: box.y + height + GAP, height: box.height - height - GAP };
}

/** The page has a die to fold, and counters that fit squares `squareWidth` points wide. */
export function kitPage(paper: Paper, squareWidth: number, ink: Ink): Page {
  const width = Math.min(WIDEST_COUNTER, squareWidth * COUNTER_SHARE);
  return layOutPage(paper, { title: tr('Cut out and play') }, (cr, body) => {
    const counters = tr(
      'Stick this page on thin card, and cut out the counters. Each player picks a shape. There are two of each, in case one gets lost.',
    );
    const die = tr(
      'Cut along the solid lines. Fold back along the dashed lines. Glue the tabs inside the die.',
    );
    const rest = paintCounters(cr, paintInstructions(cr, tr('The counters'), counters, body), width, ink);
    paintArtworkIn(
      cr,
      dieNetArtwork(paperPalette(ink, 'classic').tints),
      paintInstructions(cr, tr('The die'), die, rest),
    );
  });
}

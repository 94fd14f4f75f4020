import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import { type Box, centreOf } from '../../../common/view/geometry.ts';
import { cellsOf, layOutPage, paintArtworkIn } from '../../../common/view/page-layout.ts';
import type { Page, Paper } from '../../../common/view/paper.ts';
import { paintParagraph } from '../../../common/view/paragraph.ts';
import { tr } from '../../../common/view/translate.ts';
import { DIE_FACES } from '../../board/core/rules.ts';
import { PALETTES } from '../../board/view/looks/palette.ts';
import type { Ink } from './inks.ts';
import { paintCounter, SIGNS } from './kit-counters.ts';
import { dieNetArtwork } from './kit-die.ts';
import { spinnerArtwork } from './kit-spinner.ts';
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

/** Paints each die with its instructions: a cube to fold, or for any other number of faces, a spinner. */
function paintDice(cr: Cairo.Context, box: Box, dice: readonly number[], ink: Ink): void {
  const { tints } = paperPalette(ink, 'classic');
  const cubes = dice.filter((faces) => faces === DIE_FACES).length;
  const advice = [
    cubes > 0 &&
      tr('Cut along the solid lines. Fold back along the dashed lines. Glue the tabs inside the die.'),
    cubes < dice.length &&
      tr('Hold a paper clip on the spinner’s dot with the tip of a pencil, and flick it round.'),
  ];
  const heading = dice.length > 1 ? tr('The dice') : cubes > 0 ? tr('The die') : tr('The spinner');
  const room = paintInstructions(cr, heading, advice.filter(Boolean).join(' '), box);
  for (const [index, cell] of cellsOf(room, dice.length, 1, GAP).entries())
    paintArtworkIn(
      cr,
      dice[index] === DIE_FACES ? dieNetArtwork(tints) : spinnerArtwork(dice[index], tints),
      cell,
    );
}

/** The page has a game's dice, and counters that fit squares `squareWidth` points wide. */
export function kitPage(paper: Paper, squareWidth: number, ink: Ink, dice: readonly number[]): Page {
  const upright = {
    ...paper,
    width: Math.min(paper.width, paper.height),
    height: Math.max(paper.width, paper.height),
  };
  return layOutPage(upright, { title: tr('Cut out and play') }, (cr, body) => {
    const width = Math.min(WIDEST_COUNTER, squareWidth * COUNTER_SHARE, body.width / SIGNS.length - GAP / 2);
    const counters = tr(
      'Stick this page on thin card, and cut out the counters. Each player picks a shape. There are two of each, in case one gets lost.',
    );
    const rest = paintCounters(cr, paintInstructions(cr, tr('The counters'), counters, body), width, ink);
    paintDice(cr, rest, dice, ink);
  });
}

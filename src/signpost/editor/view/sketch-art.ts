import type Cairo from 'cairo';
import { mix } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  strokeBlunt,
  traceCircle,
  traceRoundedBox,
  traceStar,
} from '../../../common/view/shapes.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Link } from '../../puzzle/core/position.ts';
import { arrowCentreOf, boxOf, type Layout } from '../../puzzle/view/layout.ts';
import { paintLink } from '../../puzzle/view/link-art.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import { paintGround } from '../../puzzle/view/puzzle-art.ts';
import {
  ARROW_SIZE,
  outline,
  paintLabel,
  paintWarning,
  SMALLEST_LABELLED_CELL,
  traceArrow,
  traceTile,
} from '../../puzzle/view/square-art.ts';
import type { Face } from '../core/faces.ts';

/** Paints a padlock in the bottom left corner, clear of the widest label. */
function paintLock(cr: Cairo.Context, { x, y, width: cell }: Box, palette: Palette): void {
  paintAt(cr, { x: x + cell * 0.2, y: y + cell * 0.8 }, cell * 0.1, 0, () => {
    traceRoundedBox(cr, { x: -0.5, y: -1.1, width: 1, height: 1.6 }, 0.5);
    stroke(cr, palette.ink, 0.28);
    traceRoundedBox(cr, { x: -0.9, y: -0.25, width: 1.8, height: 1.3 }, 0.25);
    fill(cr, palette.ink);
  });
}

/** Paints a tile. One at fault has a solid edge, and one on which two solutions differ a dashed edge. */
function paintTile(cr: Cairo.Context, layout: Layout, square: number, face: Face, palette: Palette): void {
  const plain = face.other > 0 ? mix(palette.blank, palette.hint, 0.14) : palette.blank;
  traceTile(cr, layout, square);
  fill(cr, face.atFault ? palette.clash.tint : plain);
  if (!face.atFault && face.other === 0) return;
  const pen = Math.max(1, Math.round(layout.cell * 0.03));
  if (!face.atFault) cr.setDash([layout.cell * 0.1, layout.cell * 0.07], 0);
  traceTile(cr, layout, square, pen / 2);
  strokeBlunt(cr, face.atFault ? palette.clash.line : palette.hint, pen);
  cr.setDash([], 0);
}

/** Paints the star, the arrow, or a faint ring where the arrow is still missing. */
function paintSign(cr: Cairo.Context, layout: Layout, square: number, face: Face, palette: Palette): void {
  const [centre, pen] = [arrowCentreOf(layout, square), Math.max(1, layout.cell * 0.022)];
  if (face.goal) {
    traceStar(cr, centre, layout.cell * 0.235);
    fillAndStroke(cr, palette.star, mix(palette.star, palette.ink, 0.6), pen);
  } else if (face.arrow === NONE) {
    traceCircle(cr, centre, layout.cell * 0.07);
    stroke(cr, mix(palette.blank, palette.faded, 0.45), pen);
  } else {
    traceArrow(cr, centre, layout.cell * ARROW_SIZE, face.arrow);
    fillAndStroke(cr, palette.ink, palette.ink, pen);
  }
}

/** Paints a given on its plate, and any other number faintly: the player will not see it. Two solutions' numbers read `7/12`. */
function paintNumber(cr: Cairo.Context, box: Box, { given, number, other }: Face, palette: Palette): void {
  const cell = box.width;
  if (number === 0 || cell < SMALLEST_LABELLED_CELL) return;
  if (given) paintLabel(cr, String(number), box, true, { tint: palette.blank, ink: palette.ink });
  else
    paintText(
      cr,
      other > 0 ? `${number}/${other}` : String(number),
      { x: box.x + cell * 0.12, y: box.y + cell * 0.25 },
      {
        size: Math.max(cell * 0.23, Math.min(11, cell * 0.33)),
        colour: other > 0 ? mix(palette.hint, palette.ink, 0.3) : mix(palette.faded, palette.ink, 0.15),
        bold: other > 0,
        align: 0,
        maxWidth: cell * 0.78,
      },
    );
}

/** Paints a sketch. Given a list of squares, it paints only those, over an earlier picture. */
export function paintSketch(
  cr: Cairo.Context,
  faces: readonly Face[],
  layout: Layout,
  palette: Palette,
  only?: readonly number[],
): void {
  paintGround(cr, layout, palette, only);
  for (const square of only ?? faces.keys()) {
    const [face, box] = [faces[square], boxOf(layout, square)];
    paintTile(cr, layout, square, face, palette);
    paintSign(cr, layout, square, face, palette);
    paintNumber(cr, box, face, palette);
    if (face.atFault) paintWarning(cr, box, palette);
    if (face.locked) paintLock(cr, box, palette);
  }
}

/** What is drawn over the sketch while the setter draws a path. */
export interface Drawing {
  readonly links: readonly Link[];
  readonly pen: number;
  readonly open: readonly number[];
}

/** Paints the links, those at the pen boldly, then the pen's square and the squares that it can go on to. */
export function paintDrawing(
  cr: Cairo.Context,
  layout: Layout,
  { links, pen, open }: Drawing,
  palette: Palette,
): void {
  for (const link of links) {
    const bold = link.from === pen || link.to === pen;
    paintLink(cr, layout, link, {
      colour: palette.cursor,
      width: bold ? 0.045 : 0.02,
      opacity: bold ? 0.9 : 0.55,
    });
  }
  for (const square of open) traceTile(cr, layout, square);
  fill(cr, palette.cursor, 0.08);
  for (const square of open) outline(cr, layout, square, palette.cursor, 0.02, 0.7);
  if (pen === NONE) return;
  traceTile(cr, layout, pen);
  fill(cr, palette.cursor, 0.25);
}

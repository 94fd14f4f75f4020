import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { INCH } from '../../../common/view/paper.ts';
import { fill } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatLink } from '../../puzzle/core/formats/link.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { type Code, LONGEST_LINK } from '../core/code.ts';

/** A printed module's side: half a millimetre, which phones read, and whole dots at 150, 300 and 600 to the inch. */
export const MODULE = INCH / 50;

/** Says so if a puzzle's link is too long for any code. */
export function findLongLink(puzzle: Puzzle): string | null {
  const { length } = formatLink(puzzle);
  if (length <= LONGEST_LINK) return null;
  return tr('it is too large for a QR code: its link has {length} characters, and a code holds {limit}', {
    length,
    limit: LONGEST_LINK,
  });
}

/** Paints a code's black modules from its top left corner, which moves to the nearest whole module to keep them sharp. */
export function paintCode(cr: Cairo.Context, code: Code, corner: Point, module = MODULE): void {
  const [left, top] = [corner.x, corner.y].map((length) => Math.round(length / module));
  code.forEach((row, y) => {
    for (let x = row.indexOf(true); x >= 0; ) {
      const end = row.includes(false, x) ? row.indexOf(false, x) : row.length;
      cr.rectangle((left + x) * module, (top + y) * module, (end - x) * module, module);
      x = row.indexOf(true, end);
    }
  });
  fill(cr, BLACK);
}

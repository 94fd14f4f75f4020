import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { paintParagraph } from '../../../common/view/paragraph.ts';
import { fill } from '../../../common/view/shapes.ts';

// These measures are in sizes of the book's plain text, and count from the top of the heading.
const HEADING = { size: 1.75, y: 0 };
/** A note, and the head of a page that goes on with a chapter. It shares the heading's baseline. */
const SMALL = { size: 0.95, y: 0.74 };
const LINE = { width: 0.08, y: 2.3 };
const HEIGHT = 3.3;

/** Gives what is left of a box below its heading. */
export function belowHeading(box: Box, textSize: number): Box {
  return { ...box, y: box.y + HEIGHT * textSize, height: box.height - HEIGHT * textSize };
}

/** Paints small words at one end of a heading's line, and the rule under them. */
export function paintRunningHead(
  cr: Cairo.Context,
  text: string,
  box: Box,
  textSize: number,
  align: 0 | 1,
): void {
  const line = { ...box, y: box.y + SMALL.y * textSize };
  paintParagraph(cr, text, line, { size: SMALL.size * textSize, colour: BLACK, align });
  cr.rectangle(box.x, box.y + LINE.y * textSize, box.width, LINE.width * textSize);
  fill(cr, BLACK);
}

/** Paints a heading over a rule at the top of a box, with a small note at its right. */
export function paintHeading(cr: Cairo.Context, text: string, box: Box, textSize: number, note = ''): void {
  paintParagraph(cr, text, box, { size: HEADING.size * textSize, colour: BLACK, bold: true });
  paintRunningHead(cr, note, box, textSize, 1);
}

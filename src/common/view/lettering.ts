import Pango from 'gi://Pango';
import PangoCairo from 'gi://PangoCairo';
import type Cairo from 'cairo';
import { type Colour, useColour } from './colour.ts';
import type { Point } from './geometry.ts';
import { showLayout } from './proof.ts';

export interface Lettering {
  /** The font size, in the units of the drawing. */
  readonly size: number;
  readonly colour: Colour;
  readonly bold?: boolean;
  /** Which part of the text stands at the given x: 0 its left end, 0.5 (the default) its middle, 1 its right end. */
  readonly align?: number;
  /** Wider text is set smaller, to fit. */
  readonly maxWidth?: number;
}

/** One layout and one font serve all text: making them for each frame grows the process by tens of megabytes. */
let shared: { layout: Pango.Layout; font: Pango.FontDescription; size: number; bold: boolean } | undefined;

/** All text shares one layout, so the result is good only until the next call. */
function layoutOf(cr: Cairo.Context, text: string, size: number, bold: boolean): Pango.Layout {
  shared ??= {
    layout: PangoCairo.create_layout(cr),
    font: Pango.FontDescription.from_string('Sans'),
    size: 0,
    bold: false,
  };
  const { layout, font } = shared;
  if (shared.size !== size || shared.bold !== bold) {
    font.set_absolute_size(size * Pango.SCALE);
    font.set_weight(bold ? Pango.Weight.BOLD : Pango.Weight.NORMAL);
    layout.set_font_description(font);
    Object.assign(shared, { size, bold });
  }
  PangoCairo.update_layout(cr, layout);
  layout.set_text(text, -1);
  return layout;
}

/** Rounds a size down to a half unit, since Pango loads and keeps a font for each size it meets. */
function fontStep(size: number): number {
  return Math.max(1, Math.floor(size * 2) / 2);
}

/** Paints one line of plain text, centred on the given y. */
export function paintText(cr: Cairo.Context, text: string, at: Point, style: Lettering): void {
  const { bold = false, align = 0.5, maxWidth = Number.POSITIVE_INFINITY } = style;
  let layout = layoutOf(cr, text, fontStep(style.size), bold);
  let [width, height] = layout.get_pixel_size();
  if (width > maxWidth) {
    layout = layoutOf(cr, text, fontStep((style.size * maxWidth) / width), bold);
    [width, height] = layout.get_pixel_size();
  }
  cr.moveTo(at.x - width * align, at.y - height / 2);
  useColour(cr, style.colour);
  showLayout(cr, layout);
  cr.newPath();
}

import Pango from 'gi://Pango';
import PangoCairo from 'gi://PangoCairo';
import type Cairo from 'cairo';
import { type Colour, useColour } from './colour.ts';
import type { Box, Size } from './geometry.ts';
import { showLayout } from './proof.ts';
import { paintAt } from './shapes.ts';

export interface ParagraphFont {
  /** The font size, in the units of the drawing. */
  readonly size: number;
  readonly bold?: boolean;
}

export interface ParagraphStyle extends ParagraphFont {
  readonly colour: Colour;
  /** Where lines stand: 0 (the default) on the side where their script begins, 0.5 in the middle, 1 on the other side. */
  readonly align?: 0 | 0.5 | 1;
  /** Centres the text between the box's top and bottom. */
  readonly middle?: boolean;
  /** Ends text that is too long for the box with an ellipsis. Otherwise it runs on below. */
  readonly cut?: boolean;
}

/** The font sizes that a text may have. */
export interface FontRange {
  readonly largest: number;
  readonly smallest: number;
  readonly bold?: boolean;
}

/**
 * All text is set at this size, and then scaled. So hinting cannot change a width, lines break at the same words on
 * screen and on paper, and Pango keeps one font, not one for each size.
 */
const SET_SIZE = 256;
/** `fitParagraph` comes this near to the largest size that fits. */
const PRECISION = 0.1;
const ALIGNMENTS = { 0: Pango.Alignment.LEFT, 0.5: Pango.Alignment.CENTER, 1: Pango.Alignment.RIGHT };

const layouts = new Map<boolean, Pango.Layout>();

/** All bold text shares one layout, and all plain text another. */
function layoutFor(bold: boolean): Pango.Layout {
  const known = layouts.get(bold);
  if (known) return known;
  const layout = Pango.Layout.new(PangoCairo.FontMap.get_default().create_context());
  layout.set_font_description(Pango.FontDescription.from_string(`Sans ${bold ? 'Bold ' : ''}${SET_SIZE}px`));
  layouts.set(bold, layout);
  return layout;
}

/** Keeps line breaks, and turns other control characters and broken surrogates, which Pango refuses or draws as boxes, into spaces. */
function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ' ');
}

/** Turns a length in the drawing into Pango's units, for text of a size. */
function toPango(length: number, size: number): number {
  return Math.max(1, Math.ceil((length / size) * SET_SIZE * Pango.SCALE));
}

/** Breaks text into lines of a width. */
function setText(text: string, width: number, font: ParagraphFont, wrap: Pango.WrapMode): Pango.Layout {
  const layout = layoutFor(font.bold ?? false);
  layout.set_ellipsize(Pango.EllipsizeMode.NONE);
  // The height that cut text leaves behind would drop what follows a line break, even with no ellipsis.
  layout.set_height(-1);
  layout.set_alignment(Pango.Alignment.LEFT);
  layout.set_wrap(wrap);
  layout.set_width(toPango(width, font.size));
  layout.set_text(withoutControls(text), -1);
  return layout;
}

/** Measures a layout's lines, scaled from Pango's units to those of the drawing. */
function extentOf(layout: Pango.Layout, size: number): Size {
  const [width, height] = layout.get_size().map((length) => (length * size) / SET_SIZE / Pango.SCALE);
  return { width, height };
}

/** Measures the text as `paintParagraph` would wrap it at this width. */
export function measureParagraph(text: string, width: number, font: ParagraphFont): Size {
  return extentOf(setText(text, width, font, Pango.WrapMode.WORD_CHAR), font.size);
}

/** Finds the largest font size at which text fits in an area with no word broken, or null if there is none. */
export function fitParagraph(
  text: string,
  area: Size,
  { largest, smallest, bold }: FontRange,
): number | null {
  /** Tries one size. */
  const fits = (size: number): boolean => {
    const layout = setText(text, area.width, { size, bold }, Pango.WrapMode.WORD);
    const [width, height] = layout.get_size();
    return width <= layout.get_width() && height <= toPango(area.height, size);
  };
  if (largest < smallest) return null;
  if (fits(largest)) return largest;
  if (!fits(smallest)) return null;
  let [fitting, tooLarge] = [smallest, largest];
  while (tooLarge - fitting > PRECISION) {
    const size = (fitting + tooLarge) / 2;
    if (fits(size)) fitting = size;
    else tooLarge = size;
  }
  return fitting;
}

/** Paints plain text in any script, wrapped to a box, and gives its height. Only a word wider than the box is broken. */
export function paintParagraph(cr: Cairo.Context, text: string, box: Box, style: ParagraphStyle): number {
  const layout = setText(text, box.width, style, Pango.WrapMode.WORD_CHAR);
  layout.set_alignment(ALIGNMENTS[style.align ?? 0]);
  if (style.cut) {
    layout.set_height(toPango(box.height, style.size));
    layout.set_ellipsize(Pango.EllipsizeMode.END);
  }
  const { height } = extentOf(layout, style.size);
  const corner = { x: box.x, y: box.y + (style.middle ? (box.height - height) / 2 : 0) };
  paintAt(cr, corner, style.size / SET_SIZE, 0, () => {
    useColour(cr, style.colour);
    cr.moveTo(0, 0);
    showLayout(cr, layout);
    cr.newPath();
  });
  return height;
}

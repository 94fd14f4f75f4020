import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import type { Theme } from '../view/colour.ts';
import type { Size } from '../view/geometry.ts';
import { paintAndDispose } from '../view/shapes.ts';

/** What a painter needs to know about the widget that it paints. */
export interface Frame extends Size {
  readonly theme: Theme;
}

export type Painter = (cr: Cairo.Context, frame: Frame) => void;

/** Tells the look from the widget's own text colour, which is right however the theme was chosen. */
export function themeOf(widget: Gtk.Widget): Theme {
  const { red, green, blue } = widget.get_style_context().get_color(widget.get_state_flags());
  const dark = red + green + blue > 1.7;
  const name = GLib.getenv('GTK_THEME') ?? widget.get_settings().gtkThemeName;
  if (/HighContrast/i.test(name)) return dark ? 'contrastDark' : 'contrast';
  return dark ? 'dark' : 'light';
}

/** Makes a drawing area, never smaller than `least`, that hands its size and theme to a painter. */
export function buildCanvas(least: Size, paint: Painter): Gtk.DrawingArea {
  const canvas = new Gtk.DrawingArea({ widthRequest: least.width, heightRequest: least.height });
  canvas.connect('draw', (_, cr: Cairo.Context) => {
    const size = { width: canvas.get_allocated_width(), height: canvas.get_allocated_height() };
    paintAndDispose(cr, () => paint(cr, { ...size, theme: themeOf(canvas) }));
    return false;
  });
  return canvas;
}

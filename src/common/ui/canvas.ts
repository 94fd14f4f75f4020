import GLib from 'gi://GLib';
import GObject from 'gi://GObject';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import type { Theme } from '../view/colour.ts';
import type { Size } from '../view/geometry.ts';

/** What a painter needs to know about the widget that it paints. */
export interface Frame extends Size {
  readonly theme: Theme;
}

export type Painter = (cr: Cairo.Context, frame: Frame) => void;

/** Tells the look from the widget's own text colour, which is right however the theme was chosen. */
function themeOf(widget: Gtk.Widget): Theme {
  const { red, green, blue } = widget.get_style_context().get_color(widget.get_state_flags());
  const dark = red + green + blue > 1.7;
  const name = GLib.getenv('GTK_THEME') ?? widget.get_settings().gtkThemeName;
  if (/HighContrast/i.test(name)) return dark ? 'contrastDark' : 'contrast';
  return dark ? 'dark' : 'light';
}

/** A drawing area that hands its size and theme to a painter, and cleans up after it. */
export class Canvas extends Gtk.DrawingArea {
  static {
    GObject.registerClass(Canvas);
  }

  /** Makes a canvas that is never smaller than `least`. */
  constructor(least: Size, paint: Painter) {
    super({ widthRequest: least.width, heightRequest: least.height });
    this.connect('draw', (_, cr: Cairo.Context) => {
      try {
        paint(cr, {
          width: this.get_allocated_width(),
          height: this.get_allocated_height(),
          theme: themeOf(this),
        });
      } finally {
        // Left to the collector, each frame's context keeps a window-sized pixmap alive in the X server.
        cr.$dispose();
      }
      return false;
    });
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { reasonOf } from '../platform/files.ts';
import { type Artwork, paintOnPage } from '../view/artwork.ts';
import { paintAndDispose } from '../view/shapes.ts';

const MARGIN_POINTS = 18;

/** Asks for a printer, and prints artwork on one page. Gives the reason if that fails. */
export function printArtwork(parent: Gtk.Window, artwork: Artwork): string | null {
  const operation = new Gtk.PrintOperation({ nPages: 1, unit: Gtk.Unit.POINTS, embedPageSetup: true });
  operation.connect('draw-page', (_, context: Gtk.PrintContext) => {
    const page = { width: context.get_width(), height: context.get_height() };
    paintAndDispose(context.get_cairo_context(), (cr) => paintOnPage(cr, artwork, page, MARGIN_POINTS));
  });
  try {
    operation.run(Gtk.PrintOperationAction.PRINT_DIALOG, parent);
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}

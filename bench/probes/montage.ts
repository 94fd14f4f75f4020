// usage: montage JPEGFILE PAGE...
// Lays pictures of pages two to a row on grey, at half their size.
import GdkPixbuf from 'gi://GdkPixbuf';
import System from 'system';

const GAP = 8;
const GREY = 0xb8bcc2ff;

const [output, ...paths] = System.programArgs;
const pages = paths.map((path) => GdkPixbuf.Pixbuf.new_from_file(path));
const [width, height] = [pages[0].get_width() >> 1, pages[0].get_height() >> 1];
const [columns, rows] = [Math.min(2, pages.length), Math.ceil(pages.length / 2)];
const whole = GdkPixbuf.Pixbuf.new(
  GdkPixbuf.Colorspace.RGB,
  false,
  8,
  GAP + columns * (width + GAP),
  GAP + rows * (height + GAP),
);
whole.fill(GREY);
for (const [index, page] of pages.entries()) {
  const [x, y] = [GAP + (index % 2) * (width + GAP), GAP + (index >> 1) * (height + GAP)];
  page.scale(whole, x, y, width, height, x, y, 0.5, 0.5, GdkPixbuf.InterpType.BILINEAR);
}
whole.savev(output, 'jpeg', ['quality'], ['80']);

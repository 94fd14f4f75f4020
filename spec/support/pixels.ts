import Gdk from 'gi://Gdk?version=3.0';
import Cairo from 'cairo';

/** Paints on a fresh image, and returns a function that gives the colour at a point as 0xRRGGBB. */
export function pixelsOf({ width, height }, paint) {
  const surface = new Cairo.ImageSurface(Cairo.Format.RGB24, width, height);
  const cr = new Cairo.Context(surface);
  paint(cr);
  cr.$dispose();
  const pixbuf = Gdk.pixbuf_get_from_surface(surface, 0, 0, width, height);
  const [bytes, rowstride] = [pixbuf.read_pixel_bytes().toArray(), pixbuf.get_rowstride()];
  return (x, y) => {
    const at = Math.floor(y) * rowstride + Math.floor(x) * 3;
    return (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  };
}

/** Lists the whole-numbered points of a box. */
export function pointsOf({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, index) => [
    x + (index % width),
    y + Math.floor(index / width),
  ]);
}

/** The largest difference between two colours in red, green or blue, from 0 to 255. */
export function colourDistance(first, second) {
  return Math.max(
    ...[0, 8, 16].map((shift) => Math.abs(((first >> shift) & 255) - ((second >> shift) & 255))),
  );
}

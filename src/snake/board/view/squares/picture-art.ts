// biome-ignore lint/style/noRestrictedImports: only GDK can hand a picture to Cairo, and it needs no display for that.
import Gdk from 'gi://Gdk?version=3.0';
import GdkPixbuf from 'gi://GdkPixbuf';
import GLib from 'gi://GLib';
import Cairo from 'cairo';
import { type Box, centreOf, clamp, fitWithin, type Size } from '../../../../common/view/geometry.ts';
import { paintAndDispose, paintAt, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { bytesOfPicture, decodePicture, onWhite } from './decode-picture.ts';

/** A picture is decoded at the first of these widths, in pixels, that is sharp enough. A PDF holds every pixel. */
const SIDES = [160, 256, 512];
/** The pixels wanted for a unit of the device: 300 to the inch on paper. Outlines are traced in the largest picture. */
const SHARPNESS = { screen: 1, colour: 300 / 72, line: Number.POSITIVE_INFINITY };
/** The cache forgets the pictures that were used longest ago once it holds this many pixels. */
const MOST_PIXELS = 8e6;
/** In line art a pixel is inked if it is this much darker than the average of a patch so many pixels wide. */
const OUTLINE = { contrast: 10, patch: 22 };

/** How a picture is shown: on a screen, or on paper in colour or as line art. */
export type Medium = 'screen' | 'colour' | 'line';

interface Decoded extends Size {
  readonly surface: Cairo.ImageSurface;
}

/** Null stands for a picture that cannot be decoded. */
const cache = new Map<string, Decoded | null>();

/** Turns a picture into black lines on nothing, which can be coloured in. */
function outlinesOf(picture: GdkPixbuf.Pixbuf): GdkPixbuf.Pixbuf {
  const flat = onWhite(picture);
  const { width, height, rowstride } = flat;
  const { BILINEAR } = GdkPixbuf.InterpType;
  const coarse = flat.scale_simple(
    Math.ceil(width / OUTLINE.patch),
    Math.ceil(height / OUTLINE.patch),
    BILINEAR,
  );
  const [sharp, blurred] = [flat, coarse?.scale_simple(width, height, BILINEAR) ?? flat].map((each) =>
    each.get_pixels(),
  );
  const lines = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = Math.floor(pixel / width) * rowstride + (pixel % width) * 3;
    const darker =
      blurred[at] + blurred[at + 1] + blurred[at + 2] - sharp[at] - sharp[at + 1] - sharp[at + 2];
    lines[pixel * 4 + 3] = clamp((darker / 3 - OUTLINE.contrast) * 40, 0, 255);
  }
  const bytes = new GLib.Bytes(lines);
  return GdkPixbuf.Pixbuf.new_from_bytes(bytes, GdkPixbuf.Colorspace.RGB, true, 8, width, height, width * 4);
}

/** Decodes a `data:` URI into a surface. */
function decode(uri: string, side: number, medium: Medium): Decoded | null {
  const result = decodePicture(bytesOfPicture(uri), side);
  if (!result.ok) return null;
  const picture = medium === 'line' ? outlinesOf(result.value) : result.value;
  const { width, height } = picture;
  const surface = new Cairo.ImageSurface(Cairo.Format.ARGB32, width, height);
  paintAndDispose(new Cairo.Context(surface), (cr) => {
    Gdk.cairo_set_source_pixbuf(cr, picture, 0, 0);
    cr.paint();
  });
  return { surface, width, height };
}

/** Looks a picture up in the cache, and decodes it if it is not there. */
function decoded(uri: string, side: number, medium: Medium): Decoded | null {
  const key = `${side} ${medium} ${uri}`;
  const picture = cache.has(key) ? (cache.get(key) ?? null) : decode(uri, side, medium);
  cache.delete(key);
  cache.set(key, picture);
  let pixels = 0;
  for (const [other, kept] of [...cache].reverse()) {
    pixels += kept ? kept.width * kept.height : 0;
    if (pixels > MOST_PIXELS) cache.delete(other);
  }
  return picture;
}

/** Paints a picture as large as fits in the roomiest of some boxes, with round corners. A damaged one is left out. */
export function paintPicture(cr: Cairo.Context, uri: string, boxes: readonly Box[], medium: Medium): void {
  const units = Math.hypot(...cr.userToDeviceDistance(Math.max(...boxes.map(({ width }) => width)), 0));
  const side = SIDES.find((each) => each >= units * SHARPNESS[medium]) ?? Math.max(...SIDES);
  const picture = decoded(uri, side, medium);
  if (!picture) return;
  const { surface, width, height } = picture;
  const box = boxes.reduce((best, each) =>
    fitWithin(picture, each) > fitWithin(picture, best) ? each : best,
  );
  paintAt(cr, centreOf(box), fitWithin(picture, box), 0, () => {
    const corner = { x: -width / 2, y: -height / 2 };
    cr.setSourceSurface(surface, corner.x, corner.y);
    traceRoundedBox(cr, { ...corner, width, height }, Math.min(width, height) * 0.07);
    cr.fill();
  });
}

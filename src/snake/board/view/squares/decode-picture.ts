import GdkPixbuf from 'gi://GdkPixbuf';
import GLib from 'gi://GLib';
import System from 'system';
import { failure, type Result, success } from '../../../../common/core/result.ts';
import { tr } from '../../../../common/view/translate.ts';

const MOST_MEGAPIXELS = 64;
/** An SVG's first tag may follow a declaration and comments of this many bytes. */
const LONGEST_PREAMBLE = 4096;

/** Tells a picture's format by its first bytes, so that no other decoder ever sees them. */
export function formatOf(bytes: Uint8Array): 'png' | 'jpeg' | 'svg' | null {
  const start = String.fromCharCode(...bytes.subarray(0, LONGEST_PREAMBLE));
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return /<(\w+:)?svg[\s>]/.test(start) ? 'svg' : null;
}

/**
 * Decodes a picture, upright and at most `side` pixels each way, or says why not. The decoder gets bytes and no
 * location, so librsvg refuses every file and address that an SVG refers to.
 */
export function decodePicture(bytes: Uint8Array, side: number): Result<GdkPixbuf.Pixbuf, string> {
  const format = formatOf(bytes);
  if (!format) return failure(tr('this is not a PNG, JPEG or SVG picture'));
  const loader = GdkPixbuf.PixbufLoader.new_with_type(format);
  let fault = tr('the picture is damaged');
  loader.connect('size-prepared', (_, width, height) => {
    const scale = side / Math.max(width, height);
    if (format !== 'svg' && width * height > MOST_MEGAPIXELS * 1e6) {
      fault = tr('the picture has more than {count} megapixels', { count: MOST_MEGAPIXELS });
      // This stops the decoder before it takes any memory.
      loader.set_size(0, 0);
    } else if (format === 'svg' || scale < 1) {
      loader.set_size(Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale)));
    }
  });
  // GJS blocks the handler above while a collection is open, so any such is finished first.
  System.gc();
  try {
    loader.write(bytes);
    loader.close();
  } catch (error) {
    if (error instanceof GLib.Error) return failure(fault);
    throw error;
  }
  const picture = loader.get_pixbuf()?.apply_embedded_orientation();
  return picture ? success(picture) : failure(fault);
}

/** Takes the bytes out of a `data:` URI, in base 64 or with percent signs. */
export function bytesOfPicture(uri: string): Uint8Array {
  const comma = uri.indexOf(',');
  const data = uri.slice(comma + 1).replaceAll('\0', '');
  if (/;base64$/i.test(uri.slice(0, comma))) return GLib.base64_decode(data);
  return GLib.Uri.unescape_bytes(data.replace(/%(?![\da-f]{2})/gi, '%25'), -1, null).toArray();
}

/** Lays a picture on white, which leaves three bytes to a pixel. */
export function onWhite(picture: GdkPixbuf.Pixbuf): GdkPixbuf.Pixbuf {
  const { width, height } = picture;
  const flat = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, false, 8, width, height);
  flat.fill(0xffffffff);
  picture.composite(flat, 0, 0, width, height, 0, 0, 1, 1, GdkPixbuf.InterpType.NEAREST, 255);
  return flat;
}

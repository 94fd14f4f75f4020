import type GdkPixbuf from 'gi://GdkPixbuf';
import GLib from 'gi://GLib';
import { type Result, success } from '../../../common/core/result.ts';
import { decodeText } from '../../../common/core/text.ts';
import { tr } from '../../../common/view/translate.ts';
import { refersOutside } from '../core/game-file/picture-uri.ts';
import { bytesOfPicture, decodePicture, formatOf, onWhite } from '../view/squares/decode-picture.ts';

/** A picture is stored at the first of these sizes, in pixels, at which it is small enough. */
const SIDES = [480, 360, 270, 200, 120];
/** A hundred pictures of this many bytes make a file of 8 MB, which can be mailed. */
const MOST_BYTES = 60_000;
const JPEG_QUALITY = '82';

/** Writes bytes as a `data:` URI. */
function formatUri(type: string, bytes: Uint8Array): string {
  return `data:image/${type};base64,${GLib.base64_encode(bytes)}`;
}

/** Tells whether anything shows through a picture. */
function isSeeThrough(picture: GdkPixbuf.Pixbuf): boolean {
  return picture.hasAlpha && picture.get_pixels().some((value, index) => index % 4 === 3 && value < 255);
}

/** Encodes the pixels alone: a drawing as a PNG, and a photograph, which would be too large so, as a JPEG. */
function encode(picture: GdkPixbuf.Pixbuf): { type: string; bytes: Uint8Array } {
  const [, png] = picture.save_to_bufferv('png', [], []);
  if (png.length <= MOST_BYTES || isSeeThrough(picture)) return { type: 'png', bytes: png };
  const [, jpeg] = onWhite(picture).save_to_bufferv('jpeg', ['quality'], [JPEG_QUALITY]);
  return { type: 'jpeg', bytes: jpeg };
}

/** Turns a PNG, JPEG or SVG into a small `data:` URI for a game, or says why not. A small, self-contained SVG stays as it is. */
export function readPicture(bytes: Uint8Array, sides = SIDES): Result<string, string> {
  const picture = decodePicture(bytes, sides[0]);
  if (!picture.ok) return picture;
  if (formatOf(bytes) === 'svg' && bytes.length <= MOST_BYTES && !refersOutside(decodeText(bytes)))
    return success(formatUri('svg+xml', bytes));
  const stored = encode(picture.value);
  if (stored.bytes.length > MOST_BYTES && sides.length > 1) return readPicture(bytes, sides.slice(1));
  return success(formatUri(stored.type, stored.bytes));
}

/** Says why a game file's picture cannot be shown, or gives null if it can. */
export function checkPicture(uri: string): string | null {
  const bytes = bytesOfPicture(uri);
  if (formatOf(bytes) === 'svg' && refersOutside(decodeText(bytes)))
    return tr('the picture refers to another file or address');
  const picture = decodePicture(bytes, SIDES[SIDES.length - 1]);
  return picture.ok ? null : picture.error;
}

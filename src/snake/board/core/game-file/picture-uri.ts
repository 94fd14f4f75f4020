import type { PictureFault } from './faults.ts';

const PICTURE_URI = /^data:image\/(png|jpeg|svg\+xml)(;charset=[\w-]+|;utf-?8)?(;base64)?,/i;

/** Looks into a picture, which takes more than `core/` may use. */
export type PictureCheck = (uri: string) => PictureFault | null;

/** Refuses all but the `data:` URI of a PNG, JPEG or SVG, so that no file or address is ever opened. */
export function checkPictureUri(uri: string): PictureFault | null {
  return PICTURE_URI.test(uri) ? null : 'not-picture';
}

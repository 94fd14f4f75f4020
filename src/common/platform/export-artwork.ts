import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Cairo from 'cairo';
import System from 'system';
import { type Artwork, paintOnPage } from '../view/artwork.ts';
import { useColour, WHITE } from '../view/colour.ts';
import type { Size } from '../view/geometry.ts';
import { printable } from '../view/quote.ts';
import { paintAndDispose } from '../view/shapes.ts';
import { tr } from '../view/translate.ts';
import { fileFor, reasonOf } from './files.ts';
import { discard, scratchIn } from './scratch.ts';
import { writeFile } from './write-file.ts';

/** Where a picture goes, and in which format. */
export interface PictureFile {
  readonly path: string;
  readonly format: 'png' | 'svg' | 'pdf';
}

/** A4, in points. Its margin is wide enough that the picture also fits on Letter, which is 50 points shorter. */
const PAGE: Size = { width: 595.28, height: 841.89 };
const PAGE_MARGIN = 44;

/** How a complete file of each format ends; Cairo's own write errors never reach us. */
const ENDINGS = { png: 'IEND', svg: '</svg>', pdf: '%%EOF' };

/** Paints into a file. A function of its own, so that nothing refers to the surface when it returns. */
function paintFile(path: string, format: PictureFile['format'], artwork: Artwork): void {
  const page = artwork.landscape ? { width: PAGE.height, height: PAGE.width } : PAGE;
  const { width, height } = format === 'pdf' ? page : artwork.size;
  const image = format === 'png' ? new Cairo.ImageSurface(Cairo.Format.RGB24, width, height) : null;
  const surface = image ?? new (format === 'pdf' ? Cairo.PDFSurface : Cairo.SVGSurface)(path, width, height);
  paintAndDispose(new Cairo.Context(surface), (cr) => {
    useColour(cr, WHITE);
    cr.paint();
    paintOnPage(cr, artwork, { width, height }, format === 'pdf' ? PAGE_MARGIN : 0);
  });
  image?.writeToPNG(path);
}

/** Writes artwork as a picture, whole or not at all, and gives the reason if it could not. */
export function exportArtwork(artwork: Artwork, { path, format }: PictureFile): string | null {
  const folder = Gio.File.new_for_path(GLib.get_tmp_dir());
  const folderName = printable(folder.get_parse_name());
  const scratch = scratchIn(folder);
  try {
    scratch.create(Gio.FileCreateFlags.PRIVATE, null).close(null);
    paintFile(scratch.get_path() ?? '', format, artwork);
    // GJS cannot finish a surface: a PDF or SVG is written when its surface is collected.
    System.gc();
    const [, bytes] = scratch.load_contents(null);
    if (String.fromCharCode(...bytes.subarray(-16)).includes(ENDINGS[format]))
      return writeFile(fileFor(path), bytes);
    return tr('cannot write the file: {reason}', {
      reason: tr('there is no room in {folder}', { folder: folderName }),
    });
  } catch (error) {
    return tr('cannot use the temporary folder {folder}: {reason}', {
      folder: folderName,
      reason: reasonOf(error),
    });
  } finally {
    discard(scratch);
  }
}

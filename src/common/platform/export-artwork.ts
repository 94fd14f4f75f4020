import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Cairo from 'cairo';
import System from 'system';
import { withPdfInfo } from '../core/pdf-info.ts';
import { failure, type Result, success } from '../core/result.ts';
import { finish, type Task } from '../core/task.ts';
import type { Artwork } from '../view/artwork.ts';
import { inset, type Size } from '../view/geometry.ts';
import { localPaper } from '../view/locale.ts';
import { paintArtworkIn, paintPaper } from '../view/page-layout.ts';
import type { Page } from '../view/paper.ts';
import type { PictureFormat } from '../view/picture-format.ts';
import { Proof } from '../view/proof.ts';
import { printable } from '../view/quote.ts';
import { paintAndDispose } from '../view/shapes.ts';
import { tr } from '../view/translate.ts';
import { fileFor, reasonOf } from './files.ts';
import { writeFile } from './write-file.ts';

/** Where a picture goes, and in which format. */
export interface PictureFile {
  readonly path: string;
  readonly format: PictureFormat;
}

/** A bare picture's margin on paper, in points. */
const PAGE_MARGIN = 44;
/** A page's PNG has 200 pixels to the inch, but no more than `MOST_PIXELS` on a side. */
const PIXELS_PER_POINT = 200 / 72;
const MOST_PIXELS = 7000;

/** How a complete file of each format ends; Cairo's own write errors never reach us. */
const ENDINGS = { png: 'IEND', svg: '</svg>', pdf: '%%EOF' };

/** Paints into a file, and says what is wrong with it, if anything. Nothing refers to the surface once this returns. */
function* paintFile(
  path: string,
  format: PictureFile['format'],
  pages: readonly Page[],
): Task<string | null> {
  const proof = new Proof();
  const { width, height } = pages[0].size;
  const image = format === 'png' ? new Cairo.ImageSurface(Cairo.Format.RGB24, width, height) : null;
  const surface = image ?? new (format === 'pdf' ? Cairo.PDFSurface : Cairo.SVGSurface)(path, width, height);
  for (const [index, page] of pages.entries()) {
    yield index / pages.length;
    // No closure may mention the surface: compiled code can keep one alive, and the file would never be finished.
    paintAndDispose(new Cairo.Context(surface), (cr) =>
      proof.watch(() => {
        page.paint(cr);
        if (format === 'pdf') cr.showPage();
      }),
    );
  }
  if (!proof.fault) image?.writeToPNG(path);
  return proof.fault;
}

/** Makes a page of a size that holds nothing but artwork. */
function pageOf(artwork: Artwork, size: Size, margin = 0): Page {
  return { size, paint: (cr) => paintArtworkIn(cr, artwork, inset({ x: 0, y: 0, ...size }, margin)) };
}

/** Writes artwork as a picture, whole or not at all, and gives the reason if it could not. */
export function exportArtwork(artwork: Artwork, file: PictureFile): string | null {
  if (file.format !== 'pdf') return finish(writeWhole([pageOf(artwork, artwork.size)], file));
  const { width, height } = localPaper();
  const size = artwork.landscape ? { width: height, height: width } : { width, height };
  return finish(writeWhole([pageOf(artwork, size, PAGE_MARGIN)], file));
}

/** Like `exportArtwork`, a page at a time. A PNG or SVG holds only the first. */
export function exportPages(pages: readonly Page[], file: PictureFile): Task<string | null> {
  if (file.format === 'pdf') return writeWhole(pages, file);
  const [first] = pages;
  if (file.format === 'svg') return writeWhole([first], file);
  const sides = [first.size.width, first.size.height];
  const scale = Math.min(PIXELS_PER_POINT, MOST_PIXELS / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.round(side * scale));
  return writeWhole([pageOf(first, { width, height })], file);
}

/** Draws artwork as an SVG document with no background, or says why it could not. */
export function drawSvg(artwork: Artwork): Result<Uint8Array, string> {
  return finish(draw([artwork], 'svg'));
}

/** Paints pages on white, and writes the file only if it is complete. */
function* writeWhole(pages: readonly Page[], { path, format }: PictureFile): Task<string | null> {
  const onPaper = pages.map(
    ({ size, paint }): Page => ({
      size,
      paint: (cr) => {
        paintPaper(cr);
        paint(cr);
      },
    }),
  );
  const drawn = yield* draw(onPaper, format);
  if (!drawn.ok) return drawn.error;
  const info = format === 'pdf' && pages[0].info;
  const bytes = info ? withPdfInfo(drawn.value, { Title: info.title, Author: info.author }) : drawn.value;
  return writeFile(fileFor(path), bytes);
}

/** Paints pages into a scratch file, and returns its bytes if it is complete. */
function* draw(pages: readonly Page[], format: PictureFormat): Task<Result<Uint8Array, string>> {
  const folderName = printable(Gio.File.new_for_path(GLib.get_tmp_dir()).get_parse_name());
  let descriptor: number | undefined;
  try {
    // Cairo writes only to a path. This one has no name on the disk, so even a kill leaves nothing behind.
    const [opened, name] = GLib.file_open_tmp(null);
    descriptor = opened;
    GLib.unlink(name);
    const scratch = `/proc/self/fd/${descriptor}`;
    const fault = yield* paintFile(scratch, format, pages);
    // GJS cannot finish a surface: a PDF or SVG is written when its surface is collected.
    System.gc();
    if (fault) return failure(fault);
    const [, bytes] = GLib.file_get_contents(scratch);
    if (String.fromCharCode(...bytes.subarray(-16)).includes(ENDINGS[format])) return success(bytes);
    return failure(
      tr('cannot write the file: {reason}', {
        reason: tr('there is no room in {folder}', { folder: folderName }),
      }),
    );
  } catch (error) {
    return failure(
      tr('cannot use the temporary folder {folder}: {reason}', {
        folder: folderName,
        reason: reasonOf(error),
      }),
    );
  } finally {
    if (descriptor !== undefined) GLib.close(descriptor);
  }
}

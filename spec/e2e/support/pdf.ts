// Reading a PDF as a viewer would, with Poppler's tools.
import { tool } from './program.ts';

/** The text that can be selected on one page, counted from 1, or on all. */
export function pdfText(file, page = undefined) {
  return tool('pdftotext', ...(page ? ['-f', page, '-l', page] : []), file, '-');
}

/** How many pages it has. */
export function pdfPageCount(file) {
  return Number(tool('pdfinfo', file).match(/^Pages: +(\d+)/m)[1]);
}

/** The first page's `{ width, height }`, in whole points: A4 is 595 by 842. */
export function pdfPageSize(file) {
  const [, width, height] = tool('pdfinfo', file).match(/^Page size: +([\d.]+) x ([\d.]+)/m);
  return { width: Math.round(width), height: Math.round(height) };
}

/** Each word of a page, with its `left` and `right` edges in points. */
export function pdfWords(file, page) {
  const words = tool('pdftotext', '-bbox', '-f', page, '-l', page, file, '-').matchAll(
    /xMin="(.*?)".*?xMax="(.*?)".*?>(.*?)</g,
  );
  return [...words].map(([, left, right, text]) => ({ text, left: Number(left), right: Number(right) }));
}

/** What the QR codes in a picture say, sorted. */
export function codesIn(picture) {
  return tool('zbarimg', '--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable', picture)
    .trim()
    .split('\n')
    .sort();
}

/** What the QR codes on a page say, when it is printed with only 150 dots to the inch. */
export function pdfCodes(file, page) {
  tool('pdftoppm', '-r', 150, '-png', '-singlefile', '-f', page, file, file);
  return codesIn(`${file}.png`);
}

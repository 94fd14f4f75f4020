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

import type { Place } from '../core/text.ts';
import { printable, quote } from './quote.ts';
import { tr } from './translate.ts';

/** What is wrong with a file, in the user's language, and where, unless it is the whole file. */
export interface Complaint {
  readonly message: string;
  readonly at?: Place;
}

/** Says that some text of a file was lost in decoding, and how to mend the file. */
export function describeNotUnicode(text: string): string {
  return tr('{text} cannot be read, as the file is not in Unicode; save it as UTF-8', { text: quote(text) });
}

/** Words a complaint for the terminal, as `FILE:LINE:COL: message`. */
export function formatComplaint(source: string, { at, message }: Complaint): string {
  return `${printable(source)}${at ? `:${at.line}:${at.column}` : ''}: ${message}`;
}

/** Words complaints for a dialog that has already named the file, one to a line. */
export function listComplaints(complaints: readonly Complaint[]): string {
  return complaints
    .map(({ at, message }) =>
      at ? tr('Line {line}, column {column}: {message}', { ...at, message }) : message,
    )
    .join('\n');
}

import { type Complaint, listComplaints } from '../../../common/view/complaint.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { describeFaults } from '../../board/view/wording/fault-wording.ts';
import type { Choice, Offer } from '../core/offer.ts';
import type { ImportNote } from '../core/reading.ts';
import { describeImport, describeImportFault } from './import-wording.ts';

/** Says what is asked about a file. */
export function describeOffer(fileName: string, { choices }: Offer): string {
  const name = quote(fileName);
  if (choices.length > 1)
    return tr('{name} can be read in more than one way. Which board is meant?', { name });
  return choices[0].leastSide === null
    ? tr('{name} can be imported as this board.', { name })
    : tr('{name} does not say how large the board is. Which side is meant?', { name });
}

/** A choice is titled by its size, and says so if it keeps the file as written. */
export function nameChoice({ imported, asWritten }: Choice): string {
  const { columns: side, rows } = imported.board;
  return asWritten ? tr('{side}×{side}, as written', { side }) : `${side}×${rows}`;
}

/** Drops the advice about `--side` from a note, since the dialog has a control for it. */
function forWindow(note: ImportNote): ImportNote[] {
  if (note.kind === 'size-as-squares') return [{ ...note, kind: 'as-squares' }];
  return ['given-side', 'usual-side', 'maybe-jumps'].includes(note.kind) ? [] : [note];
}

/** Says how the file was read for a choice and what was ignored, as a list. */
export function describeChoice({ imported }: Choice): string {
  const notes = imported.notes.flatMap(forWindow);
  return listComplaints(describeImport({ ...imported, notes })).replace(
    /^./gm,
    (first) => `• ${first.toUpperCase()}`,
  );
}

/** Says why a file is neither a board of ours nor one to import. A window has no `--side` to advise. */
export function describeRefusal({ draft, cause }: Offer): Complaint[] {
  if (!cause) return describeFaults(draft.faults);
  return describeImportFault(
    cause.kind === 'not-square-size' ? { ...cause, kind: 'not-square-count' } : cause,
  );
}

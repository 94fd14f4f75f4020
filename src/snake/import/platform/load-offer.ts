import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { readFile } from '../../../common/platform/files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { MAX_FILE_MEBIBYTES } from '../../board/core/board-file.ts';
import type { BoardDocument } from '../../editor/platform/document.ts';
import { makeOffer, type Offer, opensAsItIs } from '../core/offer.ts';
import { describeRefusal } from '../view/offer-wording.ts';

/** What the editor makes of a file that is not plainly a board of ours. */
export type Opening =
  | { readonly kind: 'open'; readonly document: BoardDocument }
  | { readonly kind: 'ask'; readonly offer: Offer; readonly document: BoardDocument | null }
  | { readonly kind: 'refuse'; readonly complaints: readonly Complaint[] };

/** Reads a file of any kind, for a window to offer its import. This module brings in all the readers, so load it late. */
export function loadOffer(file: Gio.File): Result<Offer, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  return bytes.ok ? success(makeOffer(bytes.value)) : failure([{ message: bytes.error }]);
}

/** Decides how the editor opens a file, given what it could read of it in our own format. */
export function planOpening(file: Gio.File, loaded: Result<BoardDocument, Complaint[]>): Opening {
  const read = loadOffer(file);
  if (!read.ok) return { kind: 'refuse', complaints: read.error };
  const [offer, document] = [read.value, loaded.ok ? loaded.value : null];
  const [importable, complaints] = [offer.choices.length > 0, describeRefusal(offer)];
  if (document && opensAsItIs(offer))
    return { kind: 'open', document: { ...document, complaints, importable } };
  if (importable) return { kind: 'ask', offer, document: document && { ...document, importable } };
  return { kind: 'refuse', complaints };
}

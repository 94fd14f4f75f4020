import type Gio from 'gi://Gio';
import type { Result } from '../../../common/core/result.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { readSource } from '../../board/platform/load-board.ts';
import { type Offer, opensAsItIs } from '../../import/core/offer.ts';
import { loadOffer } from '../../import/platform/load-offer.ts';
import { describeRefusal } from '../../import/view/offer-wording.ts';
import type { BoardDocument } from './document.ts';

/** What the editor makes of a file that is not plainly a board of ours. */
export type Opening =
  | { readonly kind: 'open'; readonly document: BoardDocument }
  | { readonly kind: 'ask'; readonly offer: Offer; readonly document: BoardDocument | null }
  | { readonly kind: 'refuse'; readonly complaints: readonly Complaint[] };

/** Tells whether a file says that it is a game file, which no import can mend. */
function isGameFile(file: Gio.File): boolean {
  const source = readSource(file);
  return source.ok && source.value.kind === 'game';
}

/** Decides how the editor opens a file, given what it could read of it in our own format. */
export function planOpening(file: Gio.File, loaded: Result<BoardDocument, Complaint[]>): Opening {
  if (!loaded.ok && isGameFile(file)) return { kind: 'refuse', complaints: loaded.error };
  const read = loadOffer(file);
  if (!read.ok) return { kind: 'refuse', complaints: read.error };
  const [offer, document] = [read.value, loaded.ok ? loaded.value : null];
  const [importable, complaints] = [offer.choices.length > 0, describeRefusal(offer)];
  if (document && opensAsItIs(offer))
    return { kind: 'open', document: { ...document, complaints, importable } };
  if (importable) return { kind: 'ask', offer, document: document && { ...document, importable } };
  return { kind: 'refuse', complaints };
}

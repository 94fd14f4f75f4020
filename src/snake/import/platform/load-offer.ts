import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { readFile } from '../../../common/platform/files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { MAX_FILE_MEBIBYTES } from '../../board/core/board-file.ts';
import { makeOffer, type Offer } from '../core/offer.ts';

/** Reads a file of any kind, for a window to offer its import. This module brings in all the readers, so load it late. */
export function loadOffer(file: Gio.File): Result<Offer, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  return bytes.ok ? success(makeOffer(bytes.value)) : failure([{ message: bytes.error }]);
}

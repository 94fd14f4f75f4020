import type { FileWarnings } from '../../common/platform/own-files.ts';
import { tr } from '../../common/view/translate.ts';
import { type FaultCause, TEXT_START } from '../core/formats/faults.ts';
import { describeFault } from '../view/fault-wording.ts';

/** Gives Signpost's words for trouble with its saves and settings. */
export function fileWarnings(show: (message: string) => void): FileWarnings<FaultCause> {
  return {
    show,
    describeFault: (fault) => describeFault({ ...fault, at: TEXT_START }).message,
    describeFailedWrite: (reason) =>
      tr('Your progress is not being saved ({reason}). Use Save As to keep it elsewhere.', { reason }),
  };
}

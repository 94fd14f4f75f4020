import { decodeText } from '../../../common/core/text.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import type { BoardFault } from '../../board/core/board-file.ts';
import { describeFaults } from '../../board/view/wording/fault-wording.ts';
import { isForeign, isPlainMistake } from '../core/foreign.ts';
import { importBoard } from '../core/import-board.ts';
import { describeImportFault } from '../view/import-wording.ts';
import { importCommandLine } from './import-command-line.ts';

/** Larger JSON or YAML is not tried, since a refusal must be quick and parsing it takes up to seconds. */
const LARGEST_TRIED_TREE = 64 * 1024;

/** Says in one line what `snake-board import` makes of a refused file; or gives null if its faults say it best. */
function adviseImport(path: string, bytes: Uint8Array, faults: readonly BoardFault[]): Complaint | null {
  const [text, command] = [decodeText(bytes), importCommandLine(path)];
  if (isPlainMistake(text, faults)) return null;
  if (text.length > LARGEST_TRIED_TREE && /[[{]|:$/m.test(text))
    return { message: tr('if this is a board in another format, run: {command}', { command }) };
  const imported = importBoard(text);
  if (imported.ok) return { message: tr('this board can be converted; run: {command}', { command }) };
  if (imported.error.kind === 'ambiguous')
    return {
      message: tr('this board can be converted with --side; for the choices, run: {command}', { command }),
    };
  if (!isForeign(imported.error, faults)) return null;
  const [{ at, message }] = describeImportFault(imported.error);
  return { at, message: tr('snake-board import cannot convert it either: {message}', { message }) };
}

/** Words the refusal of a board file. Advice on importing it replaces all faults but the first, unless `alwaysList` is set. */
export function describeRefusal(
  path: string,
  bytes: Uint8Array,
  faults: readonly BoardFault[],
  alwaysList: boolean,
): Complaint[] {
  const advice = adviseImport(path, bytes, faults);
  if (!advice) return describeFaults(faults);
  return [...describeFaults(alwaysList ? faults : faults.slice(0, 1)), advice];
}

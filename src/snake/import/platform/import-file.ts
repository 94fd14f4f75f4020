import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { decodeText } from '../../../common/core/text.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { readSource } from '../../board/platform/load-board.ts';
import { readGameSource } from '../../board/platform/load-game.ts';
import { importBoard } from '../core/import-board.ts';
import type { Imported } from '../core/reading.ts';
import { describeImportFault } from '../view/import-wording.ts';

/** Reads a file of any known kind, our own game file too. This module brings in all the readers, so load it late. */
export function importFile(file: Gio.File, side?: number): Result<Imported, Complaint[]> {
  const source = readSource(file);
  if (!source.ok) return source;
  if (source.value.kind === 'game') {
    const read = readGameSource(source.value);
    return read.ok ? success({ board: read.value.game, kind: 'json', notes: [] }) : read;
  }
  const imported = importBoard(decodeText(source.value.bytes), side);
  return imported.ok ? imported : failure(describeImportFault(imported.error));
}

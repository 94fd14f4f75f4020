import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Source } from '../../../common/document/core/document-file.ts';
import { etagOf, isRegularFile } from '../../../common/platform/own-files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { type Board, squareShape } from '../../board/core/board.ts';
import { loadDraft } from '../../board/platform/load-board.ts';
import { describeFaults } from '../../board/view/wording/fault-wording.ts';
import { doubtsAbout } from '../../import/core/doubts.ts';
import { type LabelsBeside, readLabelsBeside } from './labels-beside.ts';

const DEFAULT_SIDE = 10;

/** What the editor opens: a board that may break the rules, and the file that it belongs in. */
export interface BoardDocument extends Source<Gio.File> {
  readonly board: Board;
  /** Null if there is no file. */
  readonly beside: LabelsBeside | null;
  /** The faults of the file. */
  readonly complaints: readonly Complaint[];
  /** Whether the file could be imported instead. */
  readonly importable?: boolean;
  /** For an imported board, which has no `file`: the file that it came from, and the labels beside that. */
  readonly original?: LabelsBeside;
}

/** The board is empty, but labels that already lie beside its file are read. */
export function blankDocument(file: Gio.File | null): BoardDocument {
  const board = { ...squareShape(DEFAULT_SIDE), jumps: [] };
  return {
    board,
    file,
    etag: null,
    beside: file && readLabelsBeside(file, board),
    complaints: [],
    fullyRead: true,
  };
}

/** An imported board is a new document, with no tie to the file that it came from. */
export function importedDocument(board: Board, source: Gio.File): BoardDocument {
  return { ...blankDocument(null), board, original: readLabelsBeside(source, board) };
}

/** Tells whether a document leaves no doubt of what its file means, so that no import need be tried. */
export function needsNoImport({ board, complaints }: BoardDocument): boolean {
  return complaints.length === 0 && doubtsAbout(board).length === 0;
}

/** Reads as much of a board as can be edited, which needs at least a side, or an empty file. */
export function loadDocument(source: Gio.File): Result<BoardDocument, Complaint[]> {
  const file = isRegularFile(source) ? source : null;
  const etag = file && etagOf(file);
  const draft = loadDraft(source);
  if (!draft.ok) return draft;
  const { board, faults } = draft.value;
  if (!board)
    return faults[0].kind === 'empty'
      ? success({ ...blankDocument(file), etag })
      : failure(describeFaults(faults));
  const jumps = board.jumps.filter(({ from, to }) => Number.isSafeInteger(from) && Number.isSafeInteger(to));
  const fullyRead =
    jumps.length === board.jumps.length &&
    !faults.some(({ kind }) => kind === 'not-integer' || kind === 'unpaired');
  const beside = file && readLabelsBeside(file, board);
  return success({
    board: { ...board, jumps },
    file,
    etag,
    beside,
    complaints: describeFaults(faults),
    fullyRead,
  });
}

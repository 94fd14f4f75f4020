import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { etagOf, isRegularFile } from '../../../common/platform/own-files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { parseDraft } from '../../board/core/board-file.ts';
import { type Game, plainGame } from '../../board/core/game.ts';
import { withWordsBeside } from '../../board/platform/label-file.ts';
import { readSource } from '../../board/platform/load-board.ts';
import { readGameSource } from '../../board/platform/load-game.ts';
import { describeFaults } from '../../board/view/wording/fault-wording.ts';
import { doubtsAbout } from '../../import/core/doubts.ts';
import { type BoardDocument, blankDocument } from './document.ts';

/** An imported game is a new document, with no tie to the file that it came from. */
export function importedDocument(game: Game, original: Gio.File): BoardDocument {
  return { ...blankDocument(null), ...withWordsBeside(original, game), original };
}

/** Tells whether a document leaves no doubt of what its file means, so that no import need be tried. */
export function needsNoImport({ game, complaints, isGameFile }: BoardDocument): boolean {
  return isGameFile === true || (complaints.length === 0 && doubtsAbout(game).length === 0);
}

/** Reads as much of a board file as can be edited, which needs at least a side, or an empty file. */
function readBoardFile(bytes: Uint8Array, blank: BoardDocument): Result<BoardDocument, Complaint[]> {
  const { board, faults } = parseDraft(bytes);
  if (!board) return faults[0].kind === 'empty' ? success(blank) : failure(describeFaults(faults));
  const jumps = board.jumps.filter(({ from, to }) => Number.isSafeInteger(from) && Number.isSafeInteger(to));
  const fullyRead =
    jumps.length === board.jumps.length &&
    !faults.some(({ kind }) => kind === 'not-integer' || kind === 'unpaired');
  const game = plainGame({ ...board, jumps });
  const worded = blank.file ? withWordsBeside(blank.file, game) : { game };
  return success({ ...blank, ...worded, complaints: describeFaults(faults), fullyRead });
}

/** Reads a game file, which must be free of faults, or a board file with the words beside it. */
export function loadDocument(from: Gio.File): Result<BoardDocument, Complaint[]> {
  const file = isRegularFile(from) ? from : null;
  const blank = { ...blankDocument(file), etag: file && etagOf(file) };
  const source = readSource(from);
  if (!source.ok) return source;
  if (source.value.kind === 'board') return readBoardFile(source.value.bytes, blank);
  const read = readGameSource(source.value);
  return read.ok ? success({ ...blank, game: read.value.game, isGameFile: true }) : read;
}

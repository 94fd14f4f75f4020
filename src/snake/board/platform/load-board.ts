import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { decodeText, hasLostCharacters, isUtf8 } from '../../../common/core/text.ts';
import { describeTooLarge, MEBIBYTE, readFile } from '../../../common/platform/files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { type Draft, legalBoard, MAX_FILE_MEBIBYTES, parseDraft } from '../core/board-file.ts';
import { describeFaults } from '../view/wording/fault-wording.ts';

const MAX_GAME_MEBIBYTES = 64;
const OBJECT_START = /^\s*\{/;
const GAME_FORMAT = /"format"\s*:\s*"snake-game"/;

/** What a game file holds. It is `lossy` if some of its bytes were not Unicode. */
export interface GameSource {
  readonly kind: 'game';
  readonly text: string;
  readonly lossy: boolean;
}

/** What a file holds, unparsed. All that is no game file counts as a board file. */
export type Source = GameSource | { readonly kind: 'board'; readonly bytes: Uint8Array };

/** Reads a file once, since it may be a pipe, and tells its kind by its content. */
export function readSource(file: Gio.File): Result<Source, Complaint[]> {
  const read = readFile(file, (start) =>
    OBJECT_START.test(decodeText(start)) ? MAX_GAME_MEBIBYTES : MAX_FILE_MEBIBYTES,
  );
  if (!read.ok) return failure([{ message: read.error }]);
  const [bytes, text] = [read.value, decodeText(read.value)];
  if (GAME_FORMAT.test(text))
    return success({ kind: 'game', text, lossy: hasLostCharacters(text) && !isUtf8(bytes, text) });
  if (bytes.length > MAX_FILE_MEBIBYTES * MEBIBYTE)
    return failure([{ message: describeTooLarge(MAX_FILE_MEBIBYTES) }]);
  return success({ kind: 'board', bytes });
}

/** Refuses a game file where only a board file will do, and names the command that plays it. */
export function refuseGameFile(): Result<never, Complaint[]> {
  return failure([{ message: tr('this is a game file, not a board file; play it with snake-board play') }]);
}

/** Reads the bytes of a file that must not be a game file. */
export function readBoardBytes(file: Gio.File): Result<Uint8Array, Complaint[]> {
  const source = readSource(file);
  if (!source.ok) return source;
  return source.value.kind === 'board' ? success(source.value.bytes) : refuseGameFile();
}

/** Reads a board file, faults and all. */
export function loadDraft(file: Gio.File): Result<Draft, Complaint[]> {
  const bytes = readBoardBytes(file);
  return bytes.ok ? success(parseDraft(bytes.value)) : bytes;
}

/** Reads a board file that must be free of faults. */
export function loadBoard(file: Gio.File): Result<Board, Complaint[]> {
  const draft = loadDraft(file);
  if (!draft.ok) return draft;
  const board = legalBoard(draft.value);
  return board.ok ? board : failure(describeFaults(board.error));
}

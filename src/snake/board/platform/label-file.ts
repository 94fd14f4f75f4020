import Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { decodeText, isUtf8 } from '../../../common/core/text.ts';
import { displayName, readFile } from '../../../common/platform/files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf } from '../core/board.ts';
import { type Game, withSquares } from '../core/game.ts';
import { formatWords } from '../core/labels/csv.ts';
import { parseWords } from '../core/labels/parse.ts';
import { describeLabelFaults, describeUnshownLabels } from '../view/wording/label-wording.ts';
import { labelFileOf } from './label-name.ts';

const MAX_FILE_MEBIBYTES = 1;

/** Replaces all of a game's texts and answers with those of a labels file. Pictures and actions stay. */
export function loadWords(file: Gio.File, game: Game): Result<Game, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (!bytes.ok) return failure([{ message: bytes.error }]);
  const text = decodeText(bytes.value);
  const isCsv = /\.[ct]sv$/i.test(file.get_uri());
  const words = parseWords(text, goalOf(game), isCsv, isUtf8(bytes.value, text));
  if (!words.ok) return failure(describeLabelFaults(words.error));
  const cleared = [...game.squares.keys()].map((square) => [square, { text: '', answer: '' }] as const);
  return success(withSquares(game, [...cleared, ...words.value]));
}

/** Writes a game's texts and answers as a labels file, whole or not at all, and gives the reason if it could not. */
export function saveWords(file: Gio.File, { squares }: Game): string | null {
  return writeFile(file, formatWords(squares));
}

/** Adds the words beside a board file to its game. If they cannot be read, it stays as it is, and `warning` says why. */
export function withWordsBeside(boardFile: Gio.File, game: Game): { game: Game; warning?: string } {
  const file = labelFileOf(boardFile);
  const type = file.query_file_type(Gio.FileQueryInfoFlags.NONE, null);
  if (type === Gio.FileType.UNKNOWN) return { game };
  const loaded =
    type === Gio.FileType.SPECIAL
      ? failure([{ message: tr('it is a pipe or a device, not a file') }])
      : loadWords(file, game);
  return loaded.ok
    ? { game: loaded.value }
    : { game, warning: describeUnshownLabels(displayName(file), loaded.error) };
}

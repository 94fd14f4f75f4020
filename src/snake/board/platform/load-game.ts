import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { legalBoard, parseDraft } from '../core/board-file.ts';
import { type Game, plainGame } from '../core/game.ts';
import { type PlacedGame, readGame } from '../core/game-file/read-game.ts';
import { describeFaults } from '../view/wording/fault-wording.ts';
import { describeGameFaults } from '../view/wording/game-fault-wording.ts';
import { withWordsBeside } from './label-file.ts';
import { type GameSource, readSource } from './load-board.ts';
import { checkPicture } from './pictures.ts';

/** Reads a game file whose content is at hand. */
export function readGameSource({ text, lossy }: GameSource): Result<PlacedGame, Complaint[]> {
  const read = readGame(text, { lossy, checkPicture });
  return read.ok ? read : failure(describeGameFaults(read.error));
}

/** Reads a game file, or a board file with the words beside it. Both must be free of faults. */
export function loadGame(file: Gio.File): Result<Game, Complaint[]> {
  const source = readSource(file);
  if (!source.ok) return source;
  if (source.value.kind === 'game') {
    const read = readGameSource(source.value);
    return read.ok ? success(read.value.game) : read;
  }
  const board = legalBoard(parseDraft(source.value.bytes));
  if (!board.ok) return failure(describeFaults(board.error));
  const { game, warning } = withWordsBeside(file, plainGame(board.value));
  return warning ? failure([{ message: warning }]) : success(game);
}

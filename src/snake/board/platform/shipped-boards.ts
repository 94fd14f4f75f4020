import Gio from 'gi://Gio';
import { finish } from '../../../common/core/task.ts';
import { projectPath } from '../../../common/platform/project.ts';
import type { Board } from '../core/board.ts';
import { plainGame } from '../core/game.ts';
import { chainOf } from '../core/odds/chain.ts';
import { momentsOf } from '../core/odds/moments.ts';
import { type BoardWords, listShippedBoards } from '../view/wording/shipped-wording.ts';
import { loadBoard } from './load-board.ts';

/** A board that comes with the game. */
export interface ShippedBoard extends BoardWords {
  readonly file: Gio.File;
  readonly board: Board;
  /** The mean number of moves in a game. */
  readonly mean: number;
}

/** Reads the boards that ship. One whose file is gone, broken or no longer sure to be won is left out. */
export function loadShippedBoards(): ShippedBoard[] {
  return listShippedBoards().flatMap((words) => {
    const file = Gio.File.new_for_path(projectPath('data', 'boards', words.name));
    const board = loadBoard(file);
    if (!board.ok) return [];
    const { mean } = finish(momentsOf(chainOf(plainGame(board.value))));
    return mean === null ? [] : [{ ...words, file, board: board.value, mean }];
  });
}

// Snakes and Ladders as its player meets it.
import { App } from './app.ts';
import { projectPath, tempFile } from './files.ts';
import { press } from './input.ts';
import { untilMatch } from './wait.ts';

export const SNAKE = projectPath('bin/snake');
export const CLASSIC = projectPath('data/boards/classic.txt');
export const WIN = /\b(won|win)\b/i;
export const HELP = /pawn/i;
export const CLEAN_EXIT = { status: 0, stdout: '', stderr: '' };

/** Writes text or bytes as a board file, and returns its path. */
export function boardFile(contents) {
  return tempFile('board.txt', contents);
}

/** Runs a command that opens the game, and returns the app with the game's own parts added. */
export async function openSnake(argv, options = {}) {
  const app = await App.open(argv, options);
  const board = await app.find('Board');
  /** Waits for the pawn to be on a square; 0 is off the board. */
  const at = (square) =>
    untilMatch(
      () => board.description,
      square === 0 ? /^Off the board/ : new RegExp(`^Square ${square} of `),
    );
  return Object.assign(app, {
    board,
    at,
    /** Presses a key and waits for the pawn to reach a square. */
    async move(key, square) {
      press(key);
      await at(square);
    },
    /** Waits for a label in the main window, given whole or as a pattern. */
    says: (pattern) => untilMatch(() => app.window.labels, pattern),
  });
}

/** Opens the game on a board given as text. */
export function play(board, { args = [], ...options } = {}) {
  return openSnake([SNAKE, ...args, boardFile(board)], options);
}

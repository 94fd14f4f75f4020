import type { Invocation } from '../../../common/cli/invocation.ts';
import { showWindow } from '../../../common/cli/show-window.ts';
import { finish } from '../../../common/core/task.ts';
import type { FirstGame } from '../../puzzle/platform/load-puzzles.ts';
import { PuzzleWindow } from '../ui/puzzle-window.ts';
import { puzzleIdentity } from '../view/identity.ts';

/** Reads the game that an argument names, as a daily if one was shared. It complains and gives null if there is none. */
async function gameIn(invocation: Invocation, source: string): Promise<FirstGame | null> {
  const game = (await import('../../puzzle/cli/load-argument.ts')).loadArgument(invocation, source);
  if (!game?.days) return game;
  const { asDaily, today } = await import('../../daily/index.ts');
  return { ...game, record: finish(asDaily(game.record, game.days, today())) };
}

/** Checks the puzzle, if one is named, and opens the window. */
export async function play(this: Invocation, _flags: object, source?: string): Promise<void> {
  const asked = source === undefined ? null : await gameIn(this, source);
  if (source === undefined || asked)
    showWindow(this, puzzleIdentity(), (shell) => new PuzzleWindow(shell, asked));
}

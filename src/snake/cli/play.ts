import { buildCommand, type Command } from '@stricli/core';
import { seededRandom } from '../../common/core/random.ts';
import { displayName, fileFor } from '../../common/platform/files.ts';
import { freshSeed, seedOption } from '../../common/platform/options.ts';
import type { Invocation } from '../../common/platform/program.ts';
import { tr } from '../../common/view/translate.ts';
import { boardParameter, loadArgument } from './board-argument.ts';

/** Checks the board, and only then loads GTK, so that a complaint needs no display. */
async function play(
  this: Invocation,
  { seed = freshSeed() }: { seed?: number },
  path: string,
): Promise<void> {
  const board = loadArgument(this, path);
  if (!board) return;
  const { startGame } = await import('../ui/start-game.ts');
  this.showWindow = () => startGame(board, displayName(fileFor(path)), seededRandom(seed));
}

/** Describes the arguments of `snake`. */
export function playCommand(): Command<Invocation> {
  return buildCommand({
    func: play,
    parameters: {
      flags: { seed: seedOption(tr('Roll the same dice again')) },
      positional: { kind: 'tuple', parameters: [boardParameter('BOARDFILE')] },
    },
    docs: { brief: tr('Play solitaire Snakes and Ladders on a board file.') },
  });
}

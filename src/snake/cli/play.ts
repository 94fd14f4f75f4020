import { buildCommand, type Command } from '@stricli/core';
import { seededRandom } from '../../common/core/random.ts';
import { displayName, fileFor } from '../../common/platform/files.ts';
import { freshSeed, seedOption } from '../../common/platform/options.ts';
import type { Invocation } from '../../common/platform/program.ts';
import { tr } from '../../common/view/translate.ts';
import { loadBoard } from '../platform/load-board.ts';

/** Checks the board, and only then loads GTK, so that a complaint needs no display. */
async function play(
  this: Invocation,
  { seed = freshSeed() }: { seed?: number },
  path: string,
): Promise<void> {
  const file = fileFor(path);
  const board = loadBoard(file);
  if (!board.ok) return this.refuseFile(path, board.error);
  const { startGame } = await import('../ui/start-game.ts');
  this.showWindow = () => startGame(board.value, displayName(file), seededRandom(seed));
}

/** Describes the arguments of `snake`. */
export function playCommand(): Command<Invocation> {
  return buildCommand({
    func: play,
    parameters: {
      flags: { seed: seedOption(tr('Roll the same dice again')) },
      positional: {
        kind: 'tuple',
        parameters: [
          {
            placeholder: 'BOARDFILE',
            parse: String,
            brief: tr('The side of the board, then pairs of squares'),
          },
        ],
      },
    },
    docs: { brief: tr('Play solitaire Snakes and Ladders on a board file.') },
  });
}

import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/platform/program.ts';
import { tr } from '../../common/view/translate.ts';
import { loadArgument } from './load-argument.ts';

/** Checks the puzzle, and only then loads GTK, so that a complaint needs no display. */
async function play(this: Invocation, _flags: object, source?: string): Promise<void> {
  const asked = source === undefined ? null : loadArgument(this, source);
  if (source !== undefined && !asked) return;
  const { startPuzzle } = await import('../ui/start-puzzle.ts');
  this.showWindow = () => startPuzzle(asked);
}

/** Describes `signpost play`, which is also plain `signpost`. */
export function playCommand(): Command<Invocation> {
  return buildCommand({
    func: play,
    parameters: {
      flags: {},
      positional: {
        kind: 'tuple',
        parameters: [
          {
            placeholder: 'ID|FILE',
            parse: String,
            optional: true,
            brief: tr('A game ID, a typed grid or a save'),
          },
        ],
      },
    },
    docs: { brief: tr('Open a puzzle in a window, or resume the last game.') },
  });
}

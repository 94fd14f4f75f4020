import { buildCommand, buildRouteMap, type Command } from '@stricli/core';
import { dispatch } from '../../common/cli/dispatch.ts';
import type { Invocation } from '../../common/cli/invocation.ts';
import { tr } from '../../common/view/translate.ts';
import { bookCommand } from './book.ts';
import { generateCommand } from './generate.ts';
import { puzzleParameter } from './load-argument.ts';
import { renderCommand } from './render.ts';
import { scriptCommand } from './script.ts';
import { solveCommand } from './solve.ts';

/** Describes `signpost play`, which is also plain `signpost`. */
function playCommand(): Command<Invocation> {
  return buildCommand({
    loader: async () => (await import('./play.ts')).play,
    parameters: {
      flags: {},
      positional: { kind: 'tuple', parameters: [{ ...puzzleParameter(), optional: true }] },
    },
    docs: { brief: tr('Open a puzzle in a window, or resume the last game.') },
  });
}

/** Parses the arguments of `signpost`, and runs the command that they name. */
export function runCommand(invocation: Invocation, args: readonly string[]): Promise<void> {
  const commands = buildRouteMap({
    routes: {
      play: playCommand(),
      generate: generateCommand(),
      solve: solveCommand(),
      script: scriptCommand(),
      render: renderCommand(),
      book: bookCommand(),
    },
    defaultCommand: 'play',
    docs: { brief: tr('Signpost, the arrow-path logic puzzle. Without a command it plays.') },
  });
  return dispatch(invocation, args, commands);
}

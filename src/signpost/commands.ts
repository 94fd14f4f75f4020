import { buildCommand, buildRouteMap, type Command } from '@stricli/core';
import { dispatch } from '../common/cli/dispatch.ts';
import type { Invocation } from '../common/cli/invocation.ts';
import { tr } from '../common/view/translate.ts';
import { editCommand } from './editor/cli/edit-command.ts';
import { fixCommand } from './editor/cli/fix-command.ts';
import { bookCommand } from './paper/cli/book.ts';
import { renderCommand } from './paper/cli/render.ts';
import { puzzleParameter } from './puzzle/cli/load-argument.ts';
import { scriptCommand } from './script/cli/script.ts';
import { generateCommand } from './solver/cli/generate.ts';
import { solveCommand } from './solver/cli/solve.ts';

/** Describes `signpost play`, which is also plain `signpost`. */
function playCommand(): Command<Invocation> {
  return buildCommand({
    loader: async () => (await import('./window/cli/play.ts')).play,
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
      edit: editCommand(),
      generate: generateCommand(),
      solve: solveCommand(),
      fix: fixCommand(),
      script: scriptCommand(),
      render: renderCommand(),
      book: bookCommand(),
    },
    defaultCommand: 'play',
    docs: { brief: tr('Signpost, the arrow-path logic puzzle. Without a command it plays.') },
  });
  return dispatch(invocation, args, commands);
}

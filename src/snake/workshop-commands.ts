import { buildRouteMap } from '@stricli/core';
import { dispatch } from '../common/cli/dispatch.ts';
import type { Invocation } from '../common/cli/invocation.ts';
import { tr } from '../common/view/translate.ts';
import { analyzeCommand } from './analysis/cli/analyze.ts';
import { checkCommand } from './analysis/cli/check.ts';
import { editCommand } from './editor/cli/edit-command.ts';
import { playCommand } from './family/cli/play-together.ts';
import { generateCommand } from './generator/cli/generate.ts';
import { importCommand } from './import/cli/import.ts';
import { renderCommand } from './paper/cli/render.ts';

/** Parses the arguments of `snake-board`, and runs the command that they name. */
export function runCommand(invocation: Invocation, args: readonly string[]): Promise<void> {
  const commands = buildRouteMap({
    routes: {
      check: checkCommand(),
      analyze: analyzeCommand(),
      import: importCommand(),
      generate: generateCommand(),
      render: renderCommand(),
      edit: editCommand(),
      play: playCommand(),
    },
    docs: { brief: tr('A workshop for Snakes and Ladders boards.') },
  });
  return dispatch(invocation, args, commands);
}

import { buildRouteMap, type RouteMap } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { tr } from '../../common/view/translate.ts';
import { analyzeCommand } from './analyze.ts';
import { checkCommand } from './check.ts';
import { editCommand } from './edit.ts';
import { generateCommand } from './generate.ts';
import { importCommand } from './import.ts';
import { playCommand } from './play-together.ts';
import { renderCommand } from './render.ts';

/** Gathers the commands of `snake-board`. */
export function workshopCommands(): RouteMap<Invocation> {
  return buildRouteMap({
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
}

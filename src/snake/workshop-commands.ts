import { buildRouteMap, type RouteMap } from '@stricli/core';
import type { Invocation } from '../common/cli/invocation.ts';
import { tr } from '../common/view/translate.ts';
import { analyzeCommand } from './analysis/cli/analyze.ts';
import { checkCommand } from './analysis/cli/check.ts';
import { editCommand } from './editor/cli/edit.ts';
import { playCommand } from './family/cli/play-together.ts';
import { generateCommand } from './generator/cli/generate.ts';
import { importCommand } from './import/cli/import.ts';
import { renderCommand } from './paper/cli/render.ts';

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

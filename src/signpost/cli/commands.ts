import { buildRouteMap, type RouteMap } from '@stricli/core';
import type { Invocation } from '../../common/platform/program.ts';
import { tr } from '../../common/view/translate.ts';
import { generateCommand } from './generate.ts';
import { playCommand } from './play.ts';
import { renderCommand } from './render.ts';
import { scriptCommand } from './script.ts';
import { solveCommand } from './solve.ts';

/** Gathers the commands of `signpost`. */
export function commands(): RouteMap<Invocation> {
  return buildRouteMap({
    routes: {
      play: playCommand(),
      generate: generateCommand(),
      solve: solveCommand(),
      script: scriptCommand(),
      render: renderCommand(),
    },
    defaultCommand: 'play',
    docs: { brief: tr('Signpost, the arrow-path logic puzzle. Without a command it plays.') },
  });
}

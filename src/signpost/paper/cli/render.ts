import type { Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { paperOption, switchOption } from '../../../common/cli/options.ts';
import { buildRenderCommand } from '../../../common/cli/render-command.ts';
import { tr } from '../../../common/view/translate.ts';
import { puzzleParameter } from '../../puzzle/cli/load-argument.ts';
import type { RenderFlags } from './draw-puzzles.ts';

/** Describes `signpost render`. What draws loads only when it runs. */
export function renderCommand(): Command<Invocation> {
  return buildRenderCommand<RenderFlags>({
    brief: tr('Draw a puzzle as a PNG, SVG or PDF picture.'),
    source: puzzleParameter(),
    flags: {
      solution: switchOption(tr('Draw the answer, as a grid of numbers')),
      paper: paperOption(),
      qr: switchOption(tr('Add a QR code to each puzzle, which opens it on a phone')),
    },
    draw: async (invocation, request, source) =>
      (await import('./draw-puzzles.ts')).drawPuzzles(invocation, request, source),
  });
}

import type { Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { switchOption } from '../../common/cli/options.ts';
import { buildRenderCommand } from '../../common/cli/render-command.ts';
import { finish } from '../../common/core/task.ts';
import type { Artwork } from '../../common/view/artwork.ts';
import { tr } from '../../common/view/translate.ts';
import { heatMapOf } from '../core/heat-map.ts';
import { LOOKS, type Look } from '../view/looks/names.ts';
import { boardParameter, loadArgument } from './board-argument.ts';

/** The effort allowed for the heat map: about a second. */
const BUDGET = 7e7;

/** Draws a board. The painter loads only here. */
async function draw(
  invocation: Invocation,
  { heat, look }: { heat?: boolean; look: Look },
  path: string,
): Promise<Artwork | null> {
  const board = loadArgument(invocation, path);
  if (!board) return null;
  const { boardArtwork } = await import('../view/print-art.ts');
  return boardArtwork(board, {
    heat: heat ? finish(heatMapOf(board, { players: 1, finish: 'pass' }, BUDGET)) : null,
    look,
  });
}

/** Describes `snake-board render`. */
export function renderCommand(): Command<Invocation> {
  return buildRenderCommand({
    brief: tr('Draw a board as a PNG, SVG or PDF picture, fit to print.'),
    source: boardParameter(),
    flags: {
      heat: switchOption(tr('Shade each square by how often it is visited')),
      look: {
        kind: 'enum',
        values: LOOKS,
        default: 'classic',
        brief: tr('The style in which the board is drawn'),
      },
    },
    draw,
  });
}

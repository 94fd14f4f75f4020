import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { switchOption } from '../../common/cli/options.ts';
import { outputOption } from '../../common/cli/output-option.ts';
import { finish } from '../../common/core/task.ts';
import type { PictureFile } from '../../common/platform/export-artwork.ts';
import { tr } from '../../common/view/translate.ts';
import { visitsOf } from '../core/odds/distribution.ts';
import { boardParameter, loadArgument } from './board-argument.ts';

/** The effort allowed for the heat map: about a second. */
const BUDGET = 7e7;

/** Draws a board. Cairo and Pango load only here. */
async function render(
  this: Invocation,
  { output, heat }: { output: PictureFile; heat?: boolean },
  path: string,
): Promise<void> {
  const board = loadArgument(this, path);
  if (!board) return;
  const { boardArtwork } = await import('../view/print-art.ts');
  const { exportArtwork } = await import('../../common/platform/export-artwork.ts');
  const message = exportArtwork(boardArtwork(board, heat ? finish(visitsOf(board, BUDGET)) : null), output);
  if (message) this.refuseFile(output.path, [{ message }]);
}

/** Describes `snake-board render`. */
export function renderCommand(): Command<Invocation> {
  return buildCommand({
    func: render,
    parameters: {
      flags: {
        output: outputOption(),
        heat: switchOption(tr('Shade each square by how often it is visited')),
      },
      aliases: { o: 'output' },
      positional: { kind: 'tuple', parameters: [boardParameter()] },
    },
    docs: { brief: tr('Draw a board as a PNG, SVG or PDF picture, fit to print.') },
  });
}

import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { switchOption } from '../../common/cli/options.ts';
import { outputOption } from '../../common/cli/output-option.ts';
import { finish } from '../../common/core/task.ts';
import type { PictureFile } from '../../common/platform/export-artwork.ts';
import { tr } from '../../common/view/translate.ts';
import { replay } from '../core/formats/record.ts';
import { solve } from '../core/solver/search.ts';
import { loadArgument, puzzleParameter } from './load-argument.ts';

interface Flags {
  readonly output: PictureFile;
  readonly solution?: boolean;
}

/** Draws a game as it stands, or solved. Cairo and Pango load only here. */
async function render(this: Invocation, { output, solution }: Flags, source: string): Promise<void> {
  const record = loadArgument(this, source);
  if (!record) return;
  const history = replay(record);
  if (solution) {
    const verdict = finish(solve(record.puzzle));
    if (verdict.kind === 'none') return this.refuse(tr('This puzzle has no solution.'));
    history.play({ kind: 'solve', solution: verdict.solution });
  }
  const { exportPosition } = await import('../platform/export-position.ts');
  const message = exportPosition(history, output);
  if (message) this.refuseFile(output.path, [{ message }]);
}

/** Describes `signpost render`. */
export function renderCommand(): Command<Invocation> {
  return buildCommand({
    func: render,
    parameters: {
      flags: {
        output: outputOption(),
        solution: switchOption(tr('Draw the puzzle solved')),
      },
      aliases: { o: 'output' },
      positional: { kind: 'tuple', parameters: [puzzleParameter()] },
    },
    docs: { brief: tr('Draw a puzzle as a PNG, SVG or PDF picture.') },
  });
}

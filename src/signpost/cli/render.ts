import type { Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { switchOption } from '../../common/cli/options.ts';
import { buildRenderCommand } from '../../common/cli/render-command.ts';
import { finish } from '../../common/core/task.ts';
import type { Artwork } from '../../common/view/artwork.ts';
import { tr } from '../../common/view/translate.ts';
import { replay } from '../core/formats/record.ts';
import { solve } from '../core/solver/search.ts';
import { sceneOf } from '../view/scene.ts';
import { loadArgument, puzzleParameter } from './load-argument.ts';

/** Draws a game as it stands, or solved. The painter loads only here. */
async function draw(
  invocation: Invocation,
  { solution }: { solution?: boolean },
  source: string,
): Promise<Artwork | null> {
  const record = loadArgument(invocation, source);
  if (!record) return null;
  const history = replay(record);
  if (solution) {
    const verdict = finish(solve(record.puzzle));
    if (verdict.kind === 'none') {
      invocation.refuse(tr('This puzzle has no solution.'));
      return null;
    }
    history.play({ kind: 'solve', solution: verdict.solution });
  }
  const { puzzleArtwork } = await import('../view/puzzle-art.ts');
  return puzzleArtwork(sceneOf(history.puzzle, history.position));
}

/** Describes `signpost render`. */
export function renderCommand(): Command<Invocation> {
  return buildRenderCommand({
    brief: tr('Draw a puzzle as a PNG, SVG or PDF picture.'),
    source: puzzleParameter(),
    flags: { solution: switchOption(tr('Draw the puzzle solved')) },
    draw,
  });
}

import type { Identity } from '../../../common/view/identity.ts';
import { tr } from '../../../common/view/translate.ts';

/** The editor shares the game's icon and its place in a dock. */
export function editorIdentity(): Identity {
  return {
    title: tr('Signpost Editor'),
    summary: tr('Make arrow-path puzzles, and see at once whether they have one solution.'),
    id: 'games.snakesignpost.Signpost',
    size: { width: 1100, height: 660 },
  };
}

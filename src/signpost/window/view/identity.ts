import type { Identity } from '../../../common/view/identity.ts';
import { tr } from '../../../common/view/translate.ts';

/** This is a function so that the title and summary are translated when they are needed. */
export function puzzleIdentity(): Identity {
  return {
    title: tr('Signpost'),
    summary: tr('The arrow-path logic puzzle, invented by Angela and Otto Janko.'),
    id: 'games.snakesignpost.Signpost',
    size: { width: 940, height: 660 },
  };
}

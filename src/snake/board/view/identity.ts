import type { Identity } from '../../../common/view/identity.ts';
import { tr } from '../../../common/view/translate.ts';

/** This is a function so that the title and summary are translated when they are needed. */
export function gameIdentity(): Identity {
  return {
    title: tr('Snakes and Ladders'),
    summary: tr('Play solitaire Snakes and Ladders on a board file.'),
    id: 'games.snakesignpost.Snake',
    size: { width: 1060, height: 700 },
  };
}

/** The editor has its own id, so the desktop lists it apart from the game. */
export function editorIdentity(): Identity {
  return {
    title: tr('Board Editor'),
    summary: tr('A workshop for Snakes and Ladders boards.'),
    id: 'games.snakesignpost.BoardEditor',
    size: { width: 1000, height: 700 },
  };
}

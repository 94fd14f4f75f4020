import type { Identity } from '../../../common/view/identity.ts';
import { tr } from '../../../common/view/translate.ts';
import { gameIdentity } from '../../board/view/identity.ts';

/** The family game shares the solitaire game's title and size, but has its own id. */
export function familyIdentity(): Identity {
  return {
    ...gameIdentity(),
    summary: tr('Play a family game, for one to six players.'),
    id: 'games.snakesignpost.PlayTogether',
  };
}

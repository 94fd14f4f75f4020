import type { Identity } from '../../../common/view/identity.ts';
import { tr } from '../../../common/view/translate.ts';
import { gameIdentity } from '../../board/view/identity.ts';

/** Gives the family game's title, summary, id and first size. */
export function familyIdentity(): Identity {
  return {
    ...gameIdentity(),
    summary: tr('Play a family game, for one to six players.'),
    id: 'games.snakesignpost.PlayTogether',
  };
}

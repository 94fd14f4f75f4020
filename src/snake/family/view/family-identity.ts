import type { Identity } from '../../../common/view/identity.ts';
import { tr } from '../../../common/view/translate.ts';
import { gameIdentity } from '../../board/view/identity.ts';

/** The family game shares the solitaire game's size. Its title sorts first of the programs in a desktop's menu. */
export function familyIdentity(): Identity {
  return {
    ...gameIdentity(),
    title: tr('Family Snakes and Ladders'),
    summary: tr('Play a family game, for one to six players.'),
    id: 'games.snakesignpost.PlayTogether',
  };
}

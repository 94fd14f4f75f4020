import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Square } from '../../board/core/game.ts';
import type { ImportFault, ReadAction } from './reading.ts';
import { wordsOf } from './vocabulary.ts';

/** Words that other programs put round an action's name, as in `SkipTurnAction`. */
const PADDING = /^(?:action|tile|square|effect|a|one|next|your|the)$/;

const NAMES = {
  miss: /^(?:(?:skip|miss|lose|wait)(?: turn| round| go)?|aussetzen)$/,
  again:
    /^(?:(?:roll|throw|play|go) again|again|reroll|(?:extra|bonus) (?:turn|roll|throw)|nochmal(?: würfeln)?)$/,
};

/** Turns other programs' actions into ours. One that we have no rule for is refused by its name. */
export function translateActions(actions: readonly ReadAction[]): Result<[number, Square][], ImportFault> {
  const squares = new Map<number, Square>();
  for (const action of actions) {
    const name = wordsOf(action.name.replace(/(\p{Lu})(?=\p{Lu}\p{Ll})/gu, '$1 '))
      .filter((word) => !PADDING.test(word))
      .join(' ');
    const kind = (['miss', 'again'] as const).find((each) => NAMES[each].test(name));
    // A number in the name counts turns, and our rules miss or add only one.
    if (!kind || /[02-9]|1\d/.test(action.name) || squares.has(action.square))
      return failure({ kind: 'action', ...action });
    squares.set(action.square, { action: { kind } });
  }
  return success([...squares]);
}

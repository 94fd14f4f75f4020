import type { Invocation } from '../../../common/cli/invocation.ts';
import { tr } from '../../../common/view/translate.ts';
import { type FirstGame, firstOf, gamesInArgument } from '../platform/load-puzzles.ts';

/** Describes an `ID|FILE` argument. */
export function puzzleParameter() {
  return {
    placeholder: 'ID|FILE',
    parse: String,
    brief: tr('A game ID, a link or sentence that holds one, or a file with a grid or a save'),
  };
}

/** Reads the first game of an `ID|FILE` argument, or complains and gives null. */
export function loadArgument(invocation: Invocation, argument: string): FirstGame | null {
  const { name, games } = gamesInArgument(argument);
  const game = firstOf(games);
  if (!game.ok) invocation.refuseFile(name, [game.error]);
  return game.ok ? game.value : null;
}

import type { Invocation } from '../../common/platform/program.ts';
import type { GameRecord } from '../core/formats/record.ts';
import { firstOf, gamesInArgument } from '../platform/load-puzzles.ts';

/** Reads the first game of an `ID|FILE` argument, or complains and gives null. */
export function loadArgument(invocation: Invocation, argument: string): GameRecord | null {
  const { name, games } = gamesInArgument(argument);
  const game = firstOf(games);
  if (!game.ok) invocation.refuseFile(name, [game.error]);
  return game.ok ? game.value : null;
}

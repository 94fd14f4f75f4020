import type { Invocation } from '../../../common/cli/invocation.ts';
import { argumentName } from '../../../common/platform/files.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { ParsedGame } from '../core/formats/blocks.ts';
import type { Puzzle } from '../core/puzzle.ts';
import { gamesInLines, InputLines, STANDARD_INPUT } from '../platform/input-lines.ts';
import { gamesInArgument, type LoadedGame } from '../platform/load-puzzles.ts';

/** After so many invalid lines in a row, the input is taken for something other than puzzles, which may never end. */
const MAX_INVALID_IN_A_ROW = 1000;

/** A puzzle, and where it came from, as `FILE:LINE` if that is a list. */
export interface GivenPuzzle {
  readonly puzzle: Puzzle;
  readonly origin: string;
}

/** Reads the puzzles of an argument, or of standard input for `-`. It complains of each malformed one, and gives null for it. */
export function* puzzlesIn(invocation: Invocation, source: string): Generator<GivenPuzzle | null> {
  const input = source === '-' ? new InputLines() : null;
  const { name, games }: { name: string; games: Iterable<LoadedGame & Pick<ParsedGame, 'line'>> } = input
    ? { name: STANDARD_INPUT, games: gamesInLines(input) }
    : gamesInArgument(source);
  const shown = printable(argumentName(name));
  let invalidInARow = 0;
  for (const game of games) {
    invalidInARow = game.ok ? 0 : invalidInARow + 1;
    if (invalidInARow > MAX_INVALID_IN_A_ROW) {
      const message = tr('giving up after {count} invalid lines in a row', { count: MAX_INVALID_IN_A_ROW });
      return invocation.refuseFile(name, [{ message }]);
    }
    if (!game.ok) invocation.refuseFile(name, [game.error]);
    yield game.ok ? { puzzle: game.value.puzzle, origin: game.line ? `${shown}:${game.line}` : shown } : null;
  }
  if (input?.problem) invocation.refuseFile(name, [{ message: input.problem }]);
}

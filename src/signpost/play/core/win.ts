import { replay } from '../../puzzle/core/formats/record.ts';
import type { Save } from '../../puzzle/core/formats/save.ts';
import { areaOf } from '../../puzzle/core/grid.ts';
import { isSolved } from '../../puzzle/core/labels.ts';

/** Tells whether the player has won a game. One that Solve filled in is not won: Undo brings the player's links back. */
export function isWon(game: Save): boolean {
  const { puzzle, links, moves, played } = game;
  if (links < areaOf(puzzle) - 1 || moves[played - 1]?.kind === 'solve') return false;
  // Only a forced link can join numbers that do not follow each other, so other games need no replay.
  return moves.every(({ kind }) => kind !== 'force') || isSolved(puzzle, replay(game).position);
}

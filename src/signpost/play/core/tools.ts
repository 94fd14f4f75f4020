import type { Play } from './play.ts';

/** The longest side of a small board. */
const SMALL_SIDE = 7;

/** Tells whether a game gets buttons for Zoom, Pencil and Checkpoint. A small one that starts as easy does not. */
export function needsTools({
  puzzle,
  level,
  needsGrading,
}: Pick<Play, 'puzzle' | 'level' | 'needsGrading'>): boolean {
  return needsGrading || level !== 'easy' || Math.max(puzzle.width, puzzle.height) > SMALL_SIDE;
}

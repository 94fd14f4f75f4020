import type { GameRecord } from '../../puzzle/core/formats/record.ts';

/** The longest side of a small board. */
const SMALL_SIDE = 7;

/** Tells whether a game gets buttons for Zoom, Pencil and Checkpoint. A small easy one does not. */
export function needsTools({ puzzle, level }: Pick<GameRecord, 'puzzle' | 'level'>): boolean {
  return level !== 'easy' || Math.max(puzzle.width, puzzle.height) > SMALL_SIDE;
}

import type { Puzzle } from '../puzzle.ts';
import { formatId } from './game-id.ts';

const TATHAM_PAGE = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/signpost.html';

/** Writes a link that opens a puzzle on Tatham's web page. */
export function formatLink(puzzle: Puzzle): string {
  return `${TATHAM_PAGE}#${formatId(puzzle)}`;
}

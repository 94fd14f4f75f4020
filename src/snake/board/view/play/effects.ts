// All that the board shows only once the player acts. The board area loads it late, as one piece.

export { describeCursor } from '../wording/cursor-wording.ts';
export { paintConfetti, paintGlory } from './celebration-art.ts';
export { paintCounts } from './count-art.ts';
export { outlineSquare, paintCursor, paintCursorLabel } from './cursor-art.ts';

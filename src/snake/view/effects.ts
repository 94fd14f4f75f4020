// All that the board shows only once the player acts. The board area loads it late, as one piece.
export { paintConfetti, paintGlory } from './celebration-art.ts';
export { paintCounts } from './count-art.ts';
export { paintCursor, paintCursorLabel } from './cursor-art.ts';
export { describeCursor } from './cursor-wording.ts';

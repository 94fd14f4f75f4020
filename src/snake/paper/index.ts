// What other rooms may use: the pages and pictures of a board.
export { FRESH_SEEDS, SUM_KINDS, type SumKind } from '../generator/index.ts';
export { boardPages, type NamedBoard, type SheetOptions } from './view/board-pages.ts';
export { INKS } from './view/inks.ts';
export { BOARD_PAPERS, SQUARE_POSTERS } from './view/papers.ts';
export { boardArtwork } from './view/print-art.ts';

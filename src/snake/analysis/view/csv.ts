import { tr } from '../../../common/view/translate.ts';
import type { FigureTable, Gap } from '../core/tables.ts';

/** Lines are handed out in pieces of about this many characters. */
const PIECE = 1 << 16;

/** Writes a cell in the fewest digits that read back as the same number. No word in a table needs quotes. */
function formatCell(cell: string | number): string {
  return typeof cell === 'string' || Number.isFinite(cell) ? `${cell}` : '';
}

/** Writes a table as CSV, the same in every locale, piece by piece. */
export function* csvPieces({ header, rows }: FigureTable): Iterable<string> {
  let piece = `${header.join(',')}\n`;
  for (const row of rows) {
    piece += `${row instanceof Float64Array ? row.join(',') : row.map(formatCell).join(',')}\n`;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  if (piece) yield piece;
}

/** Says why a table lacks some cells or rows, or is not exact. */
export function describeGap(gap: Gap): string {
  return {
    'may-never-end': tr('some figures are left out, since a game may never end'),
    'out-of-reach': tr('some figures are left out, since games are too long to follow that far'),
    'too-many-jumps': tr('means are left out, since this board is too large to solve again for each jump'),
    'cut-short': tr('the table stops early, since games are too long to follow that far'),
    estimated: tr('since pawns bump each other, these figures are estimated by seeded play'),
  }[gap];
}

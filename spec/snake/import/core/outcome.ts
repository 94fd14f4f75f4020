import { importBoard } from '../../../../src/snake/import/core/import-board.ts';

/** Imports a text, and gives the board on one line, the sides to choose from, or the fault with its line. */
export function outcomeOf(text, side?) {
  const { ok, value, error } = importBoard(text, side);
  if (ok) {
    const { columns, rows, jumps, squares } = value.board;
    const actions = [...squares].map(([square, { action }]) => `${action.kind}@${square}`);
    const size = columns === rows ? columns : `${columns}x${rows}`;
    return [size, ...jumps.flatMap(({ from, to }) => [from, to]), ...actions].join(' ');
  }
  if (error.kind === 'ambiguous')
    return error.readings.map((each) => `${each.meaning} ${each.side}`).join(' or ');
  return error.at ? `${error.kind} in line ${error.at.line}` : error.kind;
}

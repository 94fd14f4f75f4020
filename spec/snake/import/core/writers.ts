import Papa from 'papaparse';
import { stringify } from 'yaml';
import { isLadder, squareAt, squareShape } from '../../../../src/snake/board/core/board.ts';
import { formatBoard } from '../../../../src/snake/board/core/board-file.ts';

const ladders = ({ jumps }) => jumps.filter(isLadder);
const snakes = ({ jumps }) => jumps.filter((jump) => !isLadder(jump));
const typeOf = (jump) => (isLadder(jump) ? 'ladder' : 'snake');
const pairs = (jumps, between) => jumps.map(({ from, to }) => `${from}${between}${to}`);
const lines = (...parts) => parts.flat().join('\n');
const counted = (jumps) => [jumps.length, ...pairs(jumps, ' ')];
const asMap = (jumps) => Object.fromEntries(jumps.map(({ from, to }) => [from, to]));
const maps = (board) => ({
  side: board.columns,
  ladders: asMap(ladders(board)),
  snakes: asMap(snakes(board)),
});
const lists = ({ columns: side, jumps }) => ({
  board: { rows: side, cols: side },
  jumps: jumps.map(({ from, to }) => [from, to]),
});
const objects = ({ columns: side, jumps }) => ({
  config: {
    totalSquares: side * side,
    dice: 2,
    moves: jumps.map((jump) => ({ type: typeOf(jump), end: jump.to, start: jump.from })),
  },
});

/** Gives the target of each square, top row first. */
function matrix({ columns: side, jumps }) {
  const targets = asMap(jumps);
  return Array.from({ length: side }, (_, top) =>
    Array.from(
      { length: side },
      (_, column) => targets[squareAt(squareShape(side), { column, row: side - 1 - top })] ?? -1,
    ),
  );
}

/** Writes ladders and snakes side by side. */
function columns(board) {
  const [up, down] = [ladders(board), snakes(board)];
  const rows = Array.from({ length: Math.max(up.length, down.length) }, (_, row) => [
    up[row]?.from,
    up[row]?.to,
    down[row]?.from,
    down[row]?.to,
  ]);
  return [['Side', board.columns], ['Ladder bottom', 'Ladder top', 'Snake head', 'Snake tail'], ...rows];
}

/** Writes one jump a row, under a title. */
function table({ columns: side, jumps }) {
  return [
    ['Ours; "new"'],
    ['Side', side],
    [],
    ['Type', 'To', 'From'],
    ...jumps.map((jump) => [typeOf(jump), jump.to, jump.from]),
  ];
}

/** Ways to write a board that name its side. */
export const WRITERS = {
  labels: ({ columns: side, jumps }) =>
    lines(
      `side ${side}`,
      jumps.map((jump) => `${typeOf(jump)} ${jump.from} ${jump.to}`),
    ),
  arrows: ({ columns: side, jumps }) => lines(`${side}x${side}`, pairs(jumps, ' -> ')),
  'two sides': ({ columns: side, jumps }) => lines(`${side} ${side}`, pairs(jumps, ' ')),
  'a count of squares': ({ columns: side, jumps }) => lines(`squares: ${side * side}`, pairs(jumps, ': ')),
  settings: (board) =>
    lines(
      `ROWS=${board.columns}`,
      `COLS=${board.columns}`,
      'DICE=6',
      `LADDERS=${ladders(board).length}`,
      pairs(ladders(board), ':'),
      `SNAKES=${snakes(board).length}`,
      pairs(snakes(board), ':'),
    ),
  'JSON maps': (board) => JSON.stringify(maps(board)),
  'JSON lists': (board) => JSON.stringify(lists(board), null, '\t'),
  'JSON objects': (board) => JSON.stringify(objects(board), null, 2),
  'YAML maps': (board) => stringify(maps(board)),
  'YAML lists': (board) => stringify(lists(board)),
  'YAML objects': (board) => stringify(objects(board), { indentSeq: false }),
  'a JSON matrix': (board) => JSON.stringify(matrix(board)),
  'a YAML matrix': (board) => stringify({ board: matrix(board) }),
  'a CSV matrix': (board) => Papa.unparse(matrix(board), { newline: '\n' }),
  'a plain matrix': (board) => lines(matrix(board).map((row) => row.join(' '))),
  'CSV with quotes': (board) => Papa.unparse(table(board), { quotes: true, newline: '\n' }),
  'CSV with semicolons': (board) => Papa.unparse(table(board), { delimiter: ';', newline: '\n' }),
  'CSV side by side': (board) => Papa.unparse(columns(board), { delimiter: '\t', newline: '\n' }),
};

/** Ways to write a board that may leave its side open. */
export const OPEN_WRITERS = {
  'our format': formatBoard,
  commas: ({ columns: side, jumps }) => lines(side, pairs(jumps, ',')),
  comments: ({ columns: side, jumps }) =>
    lines(
      '# Ours',
      side,
      pairs(jumps, ' ').map((pair) => `${pair} # 1 2`),
    ),
  'a bare count of squares': ({ columns: side, jumps }) => lines(side * side, pairs(jumps, ' ')),
  'a counted list': ({ jumps }) => lines(counted(jumps)),
  'a contest': (board) => lines(1, counted(ladders(board)), counted(snakes(board))),
  'JSON with a size': ({ columns: side, jumps }) => JSON.stringify({ size: side, jumps }),
};

import fc from 'fast-check';
import { formatBoard } from '../../../../src/snake/board/core/board-file.ts';
import { importBoard } from '../../../../src/snake/import/core/import-board.ts';
import { arbitraryBoard } from '../../arbitrary-board.ts';
import { outcomeOf } from './outcome.ts';

const BOARD = '7 3 22 41 9';

const JUMPS = [
  '3 22\n41 9',
  '3 22 41 9',
  '3,22\n41,9',
  '3, 22,\n41, 9,',
  '3;22\n41;9',
  '3\t22\n41\t9',
  '3:22\n41:9',
  '3: 22\n41: 9',
  '3=22\n41 = 9',
  '3->22\n41 -> 9',
  '3 => 22\n41-->9',
  '3 → 22\n41→9',
  '3-22\n41 - 9',
  '3–22\n41 > 9',
  '3 to 22\n41 TO 9',
  'from 3 to 22\nto=9 from=41',
  '(3, 22)\n(41, 9)',
  '[(3,22), (41,9)]',
  '{3: 22, 41: 9}',
  '3-22, 41-9',
  '"3","22"\n"41","9"',
  '- 3 22\n* 41 9',
  '1. 3 22\n2) 41 9',
  '03 22\n41 09',
  '| from | to |\n|---|---|\n| 3 | 22 |\n| 41 | 9 |',
  'start end\n3 22\n41 9',
  'to from\n22 3\n9 41',
  'L 3 22\nS 41 9',
  'l,3,22\ns,41,9',
  'L:3:22\nS:41:9',
  'L3-22\nS41-9',
  'L 3 22 S 41 9',
  '3 22 L\n41 9 S',
  '3 L 22\n41 S 9',
  '3 -> 22 (ladder)\n41 -> 9 (snake)',
  'Ladder: 3 -> 22\nChute: 41 -> 9',
  'ladder(3, 22).\nsnake(41, 9).',
  'Ladder from 3 to 22\nSnake from square 41 to square 9',
  'Ladder 1: 3 22\nSnake #1: 41 9',
  'ladder1=3,22\nsnake1=41,9',
  '1. Ladder 3 22\n2. Snake 41 9',
  'ladder bottom 3 top 22\nsnake top 41 bottom 9',
  'ladder start=3 end=22\nsnake tail=9 head=41',
  'Leiter von 3 nach 22\nSchlange von 41 nach 9',
  '🪜 3 22\n🐍 41 9',
  'Ladders:\n3 22\nSnakes:\n41 9',
  'LADDERS\n-------\n3 22\n\nSNAKES\n------\n41 9',
  '[ladders]\n3=22\n[snakes]\n41=9',
  'Ladders (start, end):\n3 22\nSnakes (head, tail):\n41 9',
  'Leitern:\n3 22\nSchlangen:\n41 9',
  'ladders = {3: 22}\nsnakes = {41: 9}',
  'ladders = {\n  3: 22,\n}\nsnakes = {\n  41: 9,\n}',
  'Ladders: 1\n3 22\nSnakes: 1\n41 9',
  'Ladders\n1\n3 22\nSnakes\n1\n41 9',
  '1 ladder\n3 22\n1 snake\n41 9',
  'numLadders=1\nnumSnakes=1\n3 22\n41 9',
  'jumps 2\n3 22\n41 9',
  '2\n3 22\n41 9',
  '1\n3 22\n1\n41 9',
  '3 22 # 5 6\n#7 8\n41 9 // down',
  '/* one\n 5 6 */ 3 /* up */ 22\n; two\n% three\n-- four\n41 9',
  '3 22 (short one)\n41 9 (far back)',
  '3 22 (short ladder)\n41 9 (snake, long)',
  '3 22 ; the short one\n41 9 - oh dear',
  '3 22\n41 9\n0 0',
  '3 22\n41 9\nEND',
  'Ladders:\n3 22\nNow for the bad news\nSnakes:\n41 9',
  '[[ladders]]\nbottom = 3\ntop = 22\n[[snakes]]\nhead = 41\ntail = 9',
  '3 22\n41 9\nCOLOUR=#a0b1c2\nNAME=',
  '3 22\n41 9\nplayers: Ann, Bob\ndice = 6',
];

const SIZES = [
  '7',
  '7 7',
  '7,7',
  '7\n7',
  '7x7',
  '7 X 7',
  '7×7',
  '7 by 7',
  'size 7',
  'SIZE=7',
  'size 7 7',
  'Board size: 7x7',
  'boardSize = 49',
  'BOARD 7',
  'Class 4\n7',
  'n 7',
  'export SIZE="7"',
  'n=7',
  'side: 7',
  'Side length = 7',
  'ROWS=7\nCOLS=7',
  'columns 7\nrows 7',
  'width=7, height=7',
  'dice=6 rows=7 cols=7',
  '7 rows, 7 columns',
  'squares=49',
  'Number of cells: 49',
  'goal 49',
  '49 squares',
  'Size: 49 squares',
  'squares per side: 7',
  'rows=7\nsquares=49',
  'Größe: 7',
  'Felder = 49',
  'Our garden game\n7',
  'Snakes & Ladders\n================\n7',
  'Holiday board 2031\n7',
  'My board 2031\n7',
  'A small 7x7 board',
  'Made on 2031-04-05\n7',
  '[board]\nname = Round 2 of 3\nsize = 7\nexact_finish = true\nstart = 1\nmax_moves = 500',
  'PLAYERS 2\nDICE 6\nSIZE 7',
  'size=7\ncell_size=40\nwindow=800x600\nspeed=1.5\nurl=http://example.org/a',
];

describe('Importing plain text', () => {
  for (const jumps of JUMPS) {
    it(`reads the jumps ${JSON.stringify(jumps)}`, () => {
      for (const size of ['7', '7 7', 'size=7'])
        expect(outcomeOf(`${size}\n${jumps}`))
          .withContext(size)
          .toBe(BOARD);
    });
  }

  for (const size of SIZES) {
    it(`reads the size ${JSON.stringify(size)}`, () => {
      for (const jumps of ['3 22\n41 9', 'L 3 22\nS 41 9', 'Ladders:\n3-22\nSnakes:\n41-9'])
        expect(outcomeOf(`${size}\n${jumps}`))
          .withContext(jumps)
          .toBe(BOARD);
    });
  }

  const outcomes = {
    '7 3 22 41 9': BOARD,
    '7,3,22,41,9': BOARD,
    '7 3\n22 41\n9': BOARD,
    '7\n3\n22\n41\n9': BOARD,
    '7 2\n3 22\n41 9': BOARD,
    '7 7 2\n3 22\n41 9': BOARD,
    '7 1 1\n3 22\n41 9': BOARD,
    '3 22\n41 9\nsize: 7': BOARD,
    'size=7; ladders=3:22; snakes=41:9': BOARD,
    '7\nLadders: 3 22, 5 30\nSnakes: none': '7 3 22 5 30',
    '7 7': '7',
    '7.0\n3.0,22.0\n41.00,9.00': BOARD,
    '7\n#N/A,22\n41,9': 'unused in line 2',
    '7\n#REF!,22\n41,9': 'unused in line 2',
    '7\nL3 22\nS41 9': BOARD,
    '7\nto from\nfrom 3 to 22\n9 41': BOARD,
    '1\n2\n6 44\n51 72\n1\n88 13': '10 6 44 51 72 88 13',
    '1\n1\n6 44\n0': '10 6 44',
    '2\n1\n6 44\n1\n88 13\n1\n7 45\n1\n89 14': 'several-boards in line 6',
    '1\n2,1\n6,44 51,72\n88,13': '10 6 44 51 72 88 13',
    '2 1\n6 44\n51 72\n88 13': '10 6 44 51 72 88 13',
    '1\n88 13\n2\n6 44\n51 72\n2\nAnn\nPlayer 2': '10 88 13 6 44 51 72',
    '1\n88 13\n1\n6 44\n2\nAnn Bob': '10 88 13 6 44',
    '12\n2\n6 44\n51 72\n1\n88 13': '12 6 44 51 72 88 13',
    '1\n2\n6 44\n1\n88 13': 'wrong-count in line 2',
    '7\nLADDERS=2\n3:22\nSNAKES=1\n41:9': 'wrong-count in line 2',
    '7 5\n3 22\n31 9': '7x5 3 22 31 9',
    '7x5\n3 22\n41 9': 'off-board in line 3',
    '7 3\nL 3 22\nS 41 9': 'off-board in line 2',
    '7 2\n3,22\n41,9\n5,30': 'off-board in line 2',
    '7\n3 22 (snake)': 'wrong-label in line 2',
    '7\n3 22 (then 41 9)': 'not-jump in line 2',
    '7\n22 from 3': 'not-jump in line 2',
    '7\nL 22 3': 'wrong-label in line 2',
    '7\nSnakes:\n41 9\n3 22': 'wrong-label in line 4',
    '7\nLADDERS=1\n22:3': 'wrong-label in line 3',
    '7\n3 2Z\n41 9': 'not-integer in line 2',
    '7\nl3 22\n41 9': 'not-integer in line 2',
    '1O\n3 22': 'not-integer in line 1',
    '7\n3.5 22': 'not-integer in line 2',
    '7\n22 <- 3': 'not-jump in line 2',
    'rows=seven\n3 22': 'not-integer in line 1',
    '7\n3 -22': 'signed in line 2',
    '7\n3 22 5\n41 9': 'unpaired in line 2',
    '7\n3 22\n5\n41 9': 'unpaired in line 3',
    '7\nL 3 22 5': 'unpaired in line 2',
    '7\nladdr 3 22\nS 41 9': 'unused in line 2',
    'laddr 3 22\nsize 7\nS 41 9': 'unused in line 1',
    'size=7\nladdrs=3,22\n41 9': 'unused in line 2',
    '7\n3 22\noops\n41 9': 'not-list in line 3',
    '7\n3 22 x\n41 9': 'not-jump in line 2',
    '7\n3 22\n41 x9': 'not-integer in line 3',
    '7\nx:22\n41:9': 'unused in line 2',
    'size=7\nladder_starts = 3, 5\nladder_ends = 22, 30': 'not-jump in line 2',
    '7\n3 22 /* up\n41 9': 'open-comment in line 2',
    'Dear Ann,\nwe met 2 or 3 times in 2031.': 'unused in line 2',
    'side 7\n(1,2) -> (3,5)': 'coordinates in line 2',
    'side 7\nladder (1,2) to (3,5)': 'coordinates in line 2',
    'side 7\nL 1 2 3 5\nS 6 4 4 1': 'coordinates in line 2',
    'side 7\n3 +19': 'signed in line 2',
    'side 7\nladders:\n3 22\nriddles:\n12 25': 'not-list in line 4',
    'side 7\n3 22\nBonus squares\n12 25': 'not-list in line 3',
    'side 7\n3 22\n[[traps]]\nfrom = 12\nto = 5': 'not-list in line 3',
    'side 7\n[[snakes]]\nhead = 41\n[[snakes]]\ntail = 9': 'unpaired in line 3',
    'side 7\n3 22\ntrap = 12': 'unused in line 3',
    'side 7\n3 22\nprize = 500': '7 3 22',
    'side 7\n3 22\ndice = 6 12 25': 'unused in line 3',
    'size 49\n3-22 41-9': BOARD,
    'side 7\n3 22\n1\n41 9': 'unpaired in line 3',
    'Chapter\n7': 'unknown',
    '# nothing': 'unknown',
    ' \n\n': 'empty',
    '7\0': 'not-text',
  };
  for (const [text, outcome] of Object.entries(outcomes)) {
    it(`gives ${outcome} for ${JSON.stringify(text)}`, () => expect(outcomeOf(text)).toBe(outcome));
  }

  it('names all that it ignores, in the order of the file', () => {
    const { notes } = importBoard('Garden\nrows=7 dice=6\n3 22 # up\n41 9\nEND').value;
    expect(notes.map(({ what, text, at }) => `${at.line} ${what} ${text}`)).toEqual([
      '1 title Garden',
      '2 setting dice 6',
      '3 comment # up',
      '5 text END',
    ]);
  });

  it('minds no line ends, BOM, blank rows or trailing spaces', () => {
    for (const jumps of JUMPS) {
      for (const end of ['\r\n', '\r', ' \t\n\n'])
        expect(outcomeOf(`\ufeff\n7\n${jumps}\n`.replaceAll('\n', end)))
          .withContext(jumps)
          .toBe(BOARD);
    }
  });

  it('never reads a board of ours with a letter in place of a digit', () => {
    const letter = fc.constantFrom(...'lOSsxnaeIB?');
    fc.assert(
      fc.property(arbitraryBoard(), fc.nat(), letter, (board, choice, typo) => {
        const text = formatBoard(board);
        const digits = [...text.matchAll(/\d/g)];
        const { index } = digits[choice % digits.length];
        return !importBoard(text.slice(0, index) + typo + text.slice(index + 1)).ok;
      }),
    );
  });

  it('loses no jump to a mistyped square, in any notation', () => {
    for (const jumps of JUMPS) {
      for (const [digits, typo] of [
        ['22', '2Z'],
        ['22', 'zz'],
        ['41', 'a1'],
        ['41', '4l'],
        ['9', 'g'],
        ['3', 'e'],
        ['22', ''],
        ['41', ''],
      ]) {
        for (const size of ['7', 'size=7']) {
          const text = `${size}\n${jumps.replace(digits, typo)}`;
          expect(importBoard(text).value?.board.jumps.length ?? 2)
            .withContext(text)
            .toBeGreaterThanOrEqual(2);
        }
      }
    }
  });

  it('refuses a text past the size limit', () => {
    expect(outcomeOf(`7${' '.repeat(2 ** 20)}`)).toBe('too-large');
    expect(outcomeOf(`7\n${'3 22\n'.repeat(70000)}`)).toBe('too-many-parts');
  });
});

import fc from 'fast-check';
import { findJumpFaults } from '../../../../src/snake/board/core/board-rules.ts';
import { importBoard } from '../../../../src/snake/import/core/import-board.ts';
import { describeImport, describeImportFault } from '../../../../src/snake/import/view/import-wording.ts';
import { arbitraryBoard } from '../../arbitrary-board.ts';
import { outcomeOf } from './outcome.ts';
import { OPEN_WRITERS, WRITERS } from './writers.ts';

const ALL = { ...WRITERS, ...OPEN_WRITERS };
const PIECES = [
  ...'{}[]:,;"\'#-*&!|>?=\n\t 019.x\\',
  ...[
    '\n  ',
    ': ',
    '- ',
    '-1',
    '//',
    '/*',
    '---\n',
    '<<: ',
    '&a ',
    '*a',
    'null',
    '1e999',
    '9'.repeat(400),
    'sep=',
  ],
  ...[
    'size',
    'rows',
    'board',
    'ladders',
    'snake',
    'from',
    'to',
    'type',
    '__proto__',
    'constructor',
    '\u2028',
    '\ud800',
  ],
];

/** Ways to write a stray pair from A to B. */
const STRAYS = [
  ...[
    ' A B ',
    ',A,B',
    ';A;B',
    '\tA\tB',
    ' (A, B)',
    '\nA B\n',
    '\nA -> B\n',
    '\nA: B\n',
    '\ntrap A B\n',
    '\ntrap,A,B\n',
  ],
  ...[
    '\ntraps = A:B\n',
    '\ntraps:\nA B\n',
    '\ntraps:\n  A: B\n',
    '\ndice: A B\n',
    '\nplayers: [[A, B]]\n',
    '\n- [A, B]\n',
  ],
  ...[
    '"traps": {"A": B},',
    '"traps": [A, B],',
    '"traps": [{"from": A, "to": B}],',
    '"trap": "A-B",',
    '"A": B,',
    '[A, B],',
  ],
];

/** Where a stray pair may be put: at either end of a line, and after a comma or an opening bracket. */
const GAPS = /^|$|(?<=[,[{])/gm;

const piece = fc.constantFrom(...PIECES);
const written = fc
  .tuple(fc.constantFrom(...Object.values(ALL)), arbitraryBoard(6, 6))
  .map(([write, board]) => write(board));
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.oneof(fc.constant(''), piece)), {
  minLength: 1,
  maxLength: 4,
});
const mutated = fc.tuple(written, edits).map(([original, changes]) =>
  changes.reduce((text, [place, cut, added]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + added + text.slice(at + cut);
  }, original),
);

/** Puts a board's jumps in one order, since maps and matrices have their own. */
function sorted({ columns, rows, jumps }) {
  return {
    columns,
    rows,
    jumps: jumps.map(({ from, to }) => ({ from, to })).sort((a, b) => a.from - b.from),
  };
}

/** Checks that a text gives a legal board or a fault, and that either can be put into words. */
function checkAnswer(text) {
  const { ok, value, error } = importBoard(text);
  if (ok) throwUnless(findJumpFaults(value.board)).toEqual([]);
  for (const { message } of ok ? describeImport(value) : describeImportFault(error))
    throwUnless(message).toMatch(/^.+$/);
}

describe('Every kind of import', () => {
  for (const [name, write] of Object.entries(ALL)) {
    it(`gives back any board written as ${name}`, () => {
      // Without jumps, a lone count would say nothing of a board.
      const boards = arbitraryBoard(12, 12).filter(({ jumps }) => name in WRITERS || jumps.length > 0);
      fc.assert(
        fc.property(boards, (board) => {
          const { ok, value, error } = importBoard(write(board), name in WRITERS ? undefined : board.columns);
          throwUnless(ok ? sorted(value.board) : error).toEqual(sorted(board));
        }),
        { numRuns: 40 },
      );
    });
  }

  for (const [name, write] of Object.entries(ALL)) {
    it(`never reads ${name} as if a stray pair were not there`, () => {
      const boards = arbitraryBoard(8, 4).filter(({ columns, jumps }) => columns > 2 && jumps.length > 0);
      fc.assert(
        fc.property(boards, fc.nat(), fc.nat(), fc.constantFrom(...STRAYS), (board, first, second, stray) => {
          const [from, to] = [first, second].map((number) => 1 + (number % board.columns ** 2));
          fc.pre(from !== to && !board.jumps.some((jump) => [from, to].includes(jump.from)));
          const [text, side] = [write(board), name in WRITERS ? undefined : board.columns];
          const clean = outcomeOf(text, side);
          for (const { index } of text.matchAll(GAPS)) {
            const added = stray.replace('A', from).replace('B', to);
            const changed = text.slice(0, index) + added + text.slice(index);
            const inComment = changed
              .slice(0, index + added.indexOf(from))
              .split('\n')
              .at(-1)
              .includes('#');
            if (!inComment) throwUnless(outcomeOf(changed, side)).withContext(changed).not.toBe(clean);
          }
        }),
        { numRuns: 15 },
      );
    });
  }

  it('minds no line ends, BOM, blank rows or trailing spaces', () => {
    const ends = fc.array(fc.constantFrom('\r\n', '\r', ' \n', '\t\r\n', '\n\n', '\n  \n'), { minLength: 1 });
    const outcome = (text) => outcomeOf(text).replace(/ in line \d+/, '');
    fc.assert(
      fc.property(
        fc.oneof(written, mutated),
        fc.constantFrom('', '\ufeff', '\n', '\ufeff \r\n'),
        ends,
        (text, start, choices) => {
          let line = 0;
          const changed = start + `${text}\n`.replace(/\n/g, () => choices[line++ % choices.length]);
          throwUnless(outcome(changed)).toBe(outcome(text));
        },
      ),
      { numRuns: 300 },
    );
  });

  const texts = {
    'any text': fc.string({ unit: 'binary' }),
    'any JSON': fc.json(),
    'a jumble of signs and words': fc
      .array(piece, { maxLength: 40, size: 'max' })
      .map((pieces) => pieces.join('')),
    'a damaged board': mutated,
  };
  for (const [name, text] of Object.entries(texts))
    it(`answers ${name} without throwing`, () => fc.assert(fc.property(text, checkAnswer), { numRuns: 400 }));
});

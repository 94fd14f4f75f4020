import fc from 'fast-check';
import { formatBoard, legalBoard, parseDraft } from '../../../../src/snake/board/core/board-file.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';

const parseBoard = (bytes) => legalBoard(parseDraft(bytes));
const parse = (text) => parseBoard(new TextEncoder().encode(text));
const faultsOf = (text) => parse(text).error?.map(({ kind, at }) => `${at.line}:${at.column} ${kind}`);

describe('A board file', () => {
  for (const token of ['4.0', '1e1', '0x10', '20x', '5+20', '--4', '٤']) {
    it(`may not hold ${token}`, () => expect(faultsOf(`10\n${token} 50`)).toEqual(['2:1 not-integer']));
  }

  const refused = {
    '': ['1:1 empty'],
    ' \n\t': ['1:1 empty'],
    '0': ['1:1 bad-side'],
    '-3': ['1:1 bad-side'],
    '101': ['1:1 bad-side'],
    '10 4': ['1:4 unpaired'],
    '10 0 5': ['1:4 off-board'],
    '10 5 -1': ['1:6 off-board'],
    '10 5 101': ['1:6 off-board'],
    '10 5 12345678901234567890123': ['1:6 off-board'],
    '10 55 55': ['1:4 no-length'],
    '10 4 14 4 20': ['1:9 shared-start'],
    '10 4 14 14 20': ['1:6 chain'],
    '10 14 20 4 14': ['1:12 chain'],
    '10\r4 14\r\n😀 x': ['3:1 not-integer', '3:3 not-integer'],
    '10\n4,14\n5 20\n6 20\n7 200': ['2:1 not-integer', '5:3 off-board'],
    '10 4 14\0\0\0': ['1:1 not-text'],
  };
  for (const [text, faults] of Object.entries(refused)) {
    it(`${JSON.stringify(text)} has its faults located`, () => expect(faultsOf(text)).toEqual(faults));
  }

  it('keeps its pairs together in spite of stray words', () => {
    const draft = parseDraft(new TextEncoder().encode('10\n4 14 ladder\n9 31\n47 26 snake\n62 19'));
    expect(draft.board).toEqual(boardOf(10, [4, 14], [9, 31], [47, 26], [62, 19]));
  });

  it('names the other place of a clash', () => {
    expect(parse('10\n14 20\n4 14').error[0].other).toEqual({ text: '14', line: 2, column: 1 });
  });

  it('may have signs, leading zeros, shared ends and jumps on the goal', () => {
    expect(parse('+10 +1 038 2 38 3 100').value).toEqual(boardOf(10, [1, 38], [2, 38], [3, 100]));
    expect(parse('10 100 1').value).toEqual(boardOf(10, [100, 1]));
    expect(parse('1').value).toEqual(boardOf(1));
  });

  it('reads back as the board that was written, whatever the spacing', () => {
    const spaces = fc.constantFrom(' ', '\t', '\r', '\r\n', '\f', '\v', '\u00a0', '\n\n');
    fc.assert(
      fc.property(arbitraryBoard(), spaces, (board, space) => {
        throwUnless(parse(formatBoard(board).replace(/\s/g, space)).value).toEqual(board);
      }),
    );
  });

  it('gives a board or a located fault for any bytes', () => {
    const typed = fc
      .string({ unit: fc.constantFrom(...'0123 \n-x') })
      .map((text) => new TextEncoder().encode(text));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), typed), (bytes) => {
        const { ok, value, error } = parseBoard(bytes);
        throwUnless(ok ? value.columns : error.length).toBeGreaterThan(0);
        for (const { at } of error ?? []) throwUnless(Math.min(at.line, at.column)).toBeGreaterThan(0);
      }),
    );
  });
});

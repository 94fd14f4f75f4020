import { formatComplaint } from '../../../../../src/common/view/complaint.ts';
import { legalBoard, parseDraft } from '../../../../../src/snake/board/core/board-file.ts';
import { describeFaults } from '../../../../../src/snake/board/view/wording/fault-wording.ts';

/** The lines of the complaint about a board, which is named `board.txt`. */
function faults(text) {
  const { error } = legalBoard(parseDraft(new TextEncoder().encode(text)));
  return describeFaults(error).map((complaint) => formatComplaint('board.txt', complaint));
}

describe('A complaint locates and quotes', () => {
  for (const [name, board, place, quoted] of [
    ['a word', '10\n4 ten', '2:3', 'ten'],
    ['a decimal', '10\n4.5 14', '2:1', '4.5'],
    ['an exponent', '1e1', '1:1', '1e1'],
    ['hexadecimal', '10 0x10 20', '1:4', '0x10'],
    ['a number with a tail', '10 4 20x', '1:6', '20x'],
    ['a sum', '10 5+20 30', '1:4', '5+20'],
    ['a comma', '10\n4,14 30', '2:1', '4,14'],
    ['side 0', '0', '1:1', '0'],
    ['a negative side', '-10', '1:1', '-10'],
    ['side 101', '101', '1:1', '101'],
    ['square 0', '10\n0 14', '2:1', '0'],
    ['a negative square', '10\n4 -14', '2:3', '-14'],
    ['a square past the goal, as typed', '10\r\n4 +0101', '2:3', '+0101'],
    ['a 23-digit number', '10\n4 12345678901234567890123', '2:3', '1234567890'],
    ['a jump to its own square', '10\n55 55', '2:', '55'],
    ['half a pair', '10\n4 14\n27', '3:1', '27'],
  ]) {
    it(name, () => {
      const prefix = `board.txt:${place}`;
      const [line, ...rest] = faults(board);
      expect(line.slice(0, prefix.length)).toBe(prefix);
      expect(line.slice(prefix.length)).toContain(quoted);
      expect(rest).toEqual([]);
    });
  }

  for (const [name, board] of [
    ['two jumps from one square', '10\n14 30\n\n14 2'],
    ['a chain', '10\n4 14\n\n14 30'],
    ['a chain written backwards', '10\n14 30\n\n4 14'],
  ]) {
    it(`${name}, naming both places`, () => {
      const text = faults(board).join('\n');
      expect(text).toMatch(/^board\.txt:\d+:\d+: .*14/);
      for (const line of [2, 4]) expect(text).toMatch(`\\b${line}:\\d|line ${line}\\b`);
    });
  }
});

describe('A complaint', () => {
  it('stops at about ten faults', () => {
    const { length } = faults(`10${'\nx y'.repeat(50)}`);
    expect(length).toBeGreaterThanOrEqual(10);
    expect(length).toBeLessThanOrEqual(12);
  });

  it('shortens a long token', () => {
    expect(faults(`10 4 ${'x'.repeat(5000)}`)[0].length).toBeLessThan(200);
  });

  it('escapes control characters', () => {
    expect(faults('10 4 a\x1b[2Jb')[0]).toMatch(/^\P{Cc}*\[2Jb\P{Cc}*$/u);
  });
});

import { bodyOf } from '../../../../src/common/view/page-layout.ts';
import { posterSize } from '../../../../src/common/view/poster.ts';
import { layOutSheet } from '../../../../src/snake/paper/view/sheet-layout.ts';
import { paperNamed } from '../../../support/paper.ts';

const BOARD = { width: 1600, height: 1760 };
const WORDS = { title: 'Title', footer: 'name' };

describe("A sheet's layout", () => {
  it('fills each paper from the title to the footer, with a board of nearly its whole width', () => {
    for (const paper of ['a4', 'a3', 'letter'].map(paperNamed)) {
      const body = bodyOf(paper, WORDS);
      const { board, rules } = layOutSheet(body, BOARD, 0.21);
      expect(board.y).toBeCloseTo(body.y);
      expect(rules.y + rules.height).toBeCloseTo(body.y + body.height);
      expect(board.width / body.width).toBeGreaterThan(0.88);
    }
  });

  it('keeps the board and the rules apart and on the poster, whatever its shape', () => {
    for (let shape = 0; shape < 36; shape++) {
      const size = posterSize(paperNamed('a4'), {
        columns: 1 + (shape % 6),
        rows: 1 + Math.floor(shape / 6),
      });
      const { board, rules } = layOutSheet({ x: 0, y: 0, ...size }, BOARD, 0.21);
      for (const { x, y, width, height } of [board, rules])
        expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThan(-0.001);
      expect(rules.y > board.y + board.height || rules.x > board.x + board.width).toBeTrue();
    }
  });

  it('puts the rules beside the board on a wide poster', () => {
    const { board, rules } = layOutSheet({ x: 0, y: 0, width: 2000, height: 1000 }, BOARD, 0.21);
    expect([Math.round(board.height), rules.x > board.x + board.width]).toEqual([1000, true]);
  });
});

import {
  labelsTooLong,
  paintLabels,
  sizeLabels,
} from '../../../../src/snake/board/view/squares/label-art.ts';
import { pixelsOf, pointsOf } from '../../../support/pixels.ts';

/** Puts texts on the squares from 1 on. */
function labelsOf(...texts) {
  return new Map(texts.map((text, index) => [index + 1, text]));
}

const SENTENCE = 'Name three animals that live in the sea, and hop on one foot until your next turn';

describe('Labels on paper', () => {
  it('share one size, but for one that is far longer than the rest', () => {
    const [alone] = sizeLabels(labelsOf('cat'), { columns: 10, rows: 10 }).values();
    const [cat, dog, hen, elephant, sentence] = sizeLabels(
      labelsOf('cat', 'dog', 'hen', 'elephants', SENTENCE),
      { columns: 10, rows: 10 },
    ).values();
    expect([cat, dog, hen]).toEqual([elephant, elephant, elephant]);
    expect(cat).toBeLessThan(alone);
    expect(sentence).toBeLessThan(cat * 0.6);
  });

  it('stay in their square, below its number', () => {
    const grid = { columns: 3, rows: 3, cell: 100, origin: { x: 0, y: 0 } };
    const size = { width: 300, height: 300 };
    for (const text of [SENTENCE, 'שלום עולם', 'W'.repeat(200)]) {
      const at = pixelsOf(size, (cr) =>
        paintLabels(cr, { grid }, new Map([[5, text]]), { ink: 0xff0000, plate: 0xffffff }),
      );
      const painted = pointsOf({ x: 0, y: 0, ...size }).filter(([x, y]) => at(x, y) !== 0);
      expect(painted.some(([x, y]) => (at(x, y) & 0xff) < at(x, y) >> 16)).toBeTrue();
      expect(painted.filter(([x, y]) => x < 100 || x >= 200 || y < 130 || y >= 200)).toEqual([]);
    }
  });

  it('are too long exactly when they would be set below 6 points', () => {
    const labels = labelsOf('cat', SENTENCE, 'Donaudampfschifffahrt', 'Жук и ёж');
    const sizes = [...sizeLabels(labels, { columns: 10, rows: 10 })];
    for (const cell of [20, 50, 150]) {
      const small = sizes.filter(([, size]) => (size * cell) / 100 < 6).map(([square]) => square);
      expect(labelsTooLong(labels, { columns: 10, rows: 10 }, cell)).toEqual(small);
    }
    expect(labelsTooLong(labels, { columns: 10, rows: 10 }, 50)).toEqual([2, 3]);
  });
});

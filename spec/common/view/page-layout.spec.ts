import fc from 'fast-check';
import { BLACK, WHITE } from '../../../src/common/view/colour.ts';
import { inset } from '../../../src/common/view/geometry.ts';
import {
  bodyOf,
  cellsOf,
  layOutPage,
  paintArtworkIn,
  paintPaper,
} from '../../../src/common/view/page-layout.ts';
import { MAX_POSTER_SIDE } from '../../../src/common/view/paper.ts';
import { fitParagraph, measureParagraph, paintParagraph } from '../../../src/common/view/paragraph.ts';
import { OVERLAP, posterPages, posterSize, tilesOf } from '../../../src/common/view/poster.ts';
import { fill } from '../../../src/common/view/shapes.ts';
import { paperNamed } from '../../support/paper.ts';
import { pixelsOf, pointsOf } from '../../support/pixels.ts';

const RUNS = { seed: 1, numRuns: 100 };
const RED = 0xff0000;
const anyPaper = fc.constantFrom(...['a4', 'a5', 'a3', 'letter', '6x9in'].map(paperNamed));
const upTo = (max) => fc.integer({ min: 1, max });

/** Tells whether one box lies within another, but for rounding. */
function isWithin(inner, outer) {
  const { x, y, width, height } = inset(outer, -1e-6);
  return (
    inner.x >= x && inner.y >= y && inner.x + inner.width <= x + width && inner.y + inner.height <= y + height
  );
}

/** The clear space between two boxes; below zero if they overlap. */
function gapBetween(a, b) {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** Paints on white, a pixel to the point, and gives the colour at a point. */
function onPaper({ size, paint }) {
  return pixelsOf({ width: Math.floor(size.width), height: Math.floor(size.height) }, (cr) => {
    paintPaper(cr);
    paint(cr);
  });
}

/** The smallest box round all that is painted. */
function inkOf(page) {
  const colourAt = onPaper(page);
  const whole = { x: 0, y: 0, width: Math.floor(page.size.width), height: Math.floor(page.size.height) };
  const inked = pointsOf(whole).filter(([x, y]) => colourAt(x, y) !== WHITE);
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const least = inked.reduce((low, point) => Math.min(low, point[axis]), Infinity);
    return [least, inked.reduce((high, point) => Math.max(high, point[axis]), 0) + 1 - least];
  });
  return { x, y, width, height };
}

/** Artwork that is red all over. */
function redArtwork(size) {
  return {
    size,
    paint: (cr) => {
      cr.rectangle(0, 0, size.width, size.height);
      fill(cr, RED);
    },
  };
}

describe('A page', () => {
  it('has cells that keep their gap, stay in the body, and fill it row by row', () => {
    fc.assert(
      fc.property(anyPaper, upTo(8), upTo(8), fc.nat(20), (paper, columns, rows, gap) => {
        const body = bodyOf(paper, { title: 'Title', pageNumber: 1 });
        const cells = cellsOf(body, columns, rows, gap);
        throwUnless(cells.length).toBe(columns * rows);
        throwUnless(cells.every((cell) => isWithin(cell, body))).toBeTrue();
        const gaps = cells.flatMap((cell, index) =>
          cells.slice(index + 1).map((other) => gapBetween(cell, other)),
        );
        throwUnless(Math.min(...gaps)).toBeGreaterThan(gap - 1e-6);
        throwUnless(cells[columns - 1].x + cells[0].width).toBeCloseTo(body.x + body.width);
        throwUnless(cells.at(-1).y + cells[0].height).toBeCloseTo(body.y + body.height);
      }),
      RUNS,
    );
  });

  it('keeps most of its height for the body, whatever the title', () => {
    fc.assert(
      fc.property(
        anyPaper,
        fc.string({ unit: fc.constantFrom('W', 'i', 'word ', '\n'), maxLength: 200, size: 'max' }),
        (paper, title) => {
          const body = bodyOf(paper, { title, footer: title });
          throwUnless(isWithin(body, inset({ x: 0, y: 0, ...paper }, 36))).toBeTrue();
          throwUnless(body.height).toBeGreaterThan(0.75 * paper.height);
        },
      ),
      { ...RUNS, numRuns: 30 },
    );
  });

  for (const words of [
    { title: 'Short' },
    { title: 'Far too long '.repeat(99) },
    { footer: 'x\ny '.repeat(99) },
  ]) {
    it(`keeps ${JSON.stringify(words).slice(0, 24)} within the margins and out of the body`, () => {
      const ink = inkOf(layOutPage(paperNamed('a5'), words, () => {}));
      expect(isWithin(ink, inset({ x: 0, y: 0, ...paperNamed('a5') }, 35))).toBeTrue();
      expect(gapBetween(ink, bodyOf(paperNamed('a5'), words))).toBeGreaterThan(0);
    });
  }

  it('shows artwork as large as fits, in the middle of its box', () => {
    const paint = (cr) =>
      paintArtworkIn(cr, redArtwork({ width: 2, height: 1 }), { x: 10, y: 20, width: 40, height: 40 });
    expect(inkOf({ size: { width: 80, height: 80 }, paint })).toEqual({
      x: 10,
      y: 30,
      width: 40,
      height: 20,
    });
  });
});

describe('A paragraph', () => {
  const box = { x: 30, y: 30, width: 120, height: 60 };
  const range = { largest: 60, smallest: 4 };
  const inkOfText = (text, style) =>
    inkOf({
      size: { width: 180, height: 120 },
      paint: (cr) => paintParagraph(cr, text, box, { colour: BLACK, ...style }),
    });

  for (const text of [
    'one two three four five',
    'שלום עולם, משפט ארוך',
    'مرحبا بالعالم هذه جملة',
    'Ελληνικά и русский',
  ]) {
    it(`fits "${text}" as large as its box allows`, () => {
      const size = fitParagraph(text, box, range);
      expect(isWithin(inkOfText(text, { size, middle: true }), inset(box, -1))).toBeTrue();
      expect(fitParagraph(text, box, { largest: 60, smallest: size + 0.2 })).toBeNull();
    });
  }

  it('shrinks a long word, and does not break it', () => {
    const size = fitParagraph('Donaudampfschiff', box, range);
    expect(measureParagraph('Donaudampfschiff', box.width, { size }).height).toBeLessThan(1.5 * size);
  });

  it('keeps all its lines after other text has been cut short', () => {
    inkOfText('small', { size: 4, cut: true });
    const whole = measureParagraph('one\ntwo\nthree', box.width, { size: 12 });
    inkOfText('large', { size: 50, cut: true });
    expect(measureParagraph('one\ntwo\nthree', box.width, { size: 12 })).toEqual(whole);
  });

  it('starts on the side where its script does', () => {
    expect(inkOfText('abc', { size: 12 }).x).toBeLessThan(35);
    expect(inkOfText('שלום', { size: 12 }).x).toBeGreaterThan(110);
  });

  it('takes markup for text, and control characters for spaces', () => {
    const widthOf = (text) => measureParagraph(text, 1000, { size: 10 }).width;
    expect(widthOf('<b>x</b>')).toBeGreaterThan(4 * widthOf('x'));
    expect(widthOf('a\0b\x1bc\ud800d\te')).toBe(widthOf('a b c d e'));
  });
});

describe('A poster', () => {
  it('has tiles that cover it, each overlapping the next', () => {
    fc.assert(
      fc.property(anyPaper, upTo(MAX_POSTER_SIDE), upTo(MAX_POSTER_SIDE), (paper, columns, rows) => {
        const [tiles, whole] = [tilesOf, posterSize].map((of) => of(paper, { columns, rows }));
        throwUnless(tiles.length).toBe(columns * rows);
        throwUnless([tiles[0].part.x, tiles[0].part.y]).toEqual([0, 0]);
        tiles.forEach(({ column, row, part }, index) => {
          const right = column < columns - 1 ? tiles[index + 1].part.x + OVERLAP : whole.width;
          const bottom = row < rows - 1 ? tiles[index + columns].part.y + OVERLAP : whole.height;
          throwUnless(part.x + part.width).toBeCloseTo(right);
          throwUnless(part.y + part.height).toBeCloseTo(bottom);
        });
      }),
      RUNS,
    );
  });

  it('cuts one sheet at the very place of the picture that the sheet before it marks', () => {
    const grid = { columns: 2, rows: 1 };
    const size = posterSize(paperNamed('a5'), grid);
    const paint = (cr) => {
      cr.rectangle(size.width / 2 - 2, 0, 4, size.height);
      fill(cr, RED);
    };
    for (const page of posterPages({ size, paint }, paperNamed('a5'), grid)) {
      const colourAt = onPaper(page);
      const marks = pointsOf({ x: 0, y: 27, width: 419, height: 9 }).filter(
        ([x, y]) => colourAt(x, y) !== WHITE,
      );
      expect(new Set(marks.map(([x]) => colourAt(x, 300)))).toEqual(new Set([RED]));
    }
  });

  it('keeps the picture out of the margins', () => {
    const grid = { columns: 2, rows: 2 };
    const colourAt = onPaper(
      posterPages(redArtwork(posterSize(paperNamed('a5'), grid)), paperNamed('a5'), grid)[0],
    );
    expect([colourAt(370, 300), colourAt(390, 300), colourAt(200, 590)]).toEqual([RED, WHITE, WHITE]);
  });
});

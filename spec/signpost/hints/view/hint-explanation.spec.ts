import Cairo from 'cairo';
import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { contains } from '../../../../src/common/view/geometry.ts';
import { countPages } from '../../../../src/signpost/hints/core/advice-marks.ts';
import { findHint } from '../../../../src/signpost/hints/core/find-hint.ts';
import { paintHint } from '../../../../src/signpost/hints/view/hint-art.ts';
import { explainAdvice } from '../../../../src/signpost/hints/view/hint-explanation.ts';
import { NAME_PATTERN } from '../../../../src/signpost/hints/view/hint-wording.ts';
import { Play } from '../../../../src/signpost/play/core/play.ts';
import { parseId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatLabel } from '../../../../src/signpost/puzzle/core/labels.ts';
import { boxOf, layOut, sizeFor } from '../../../../src/signpost/puzzle/view/layout.ts';
import { PALETTES } from '../../../../src/signpost/puzzle/view/palette.ts';
import { sceneOf } from '../../../../src/signpost/puzzle/view/scene.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { arbitraryGame } from '../../puzzles.ts';

const HINT = { kind: 'hint' };
const ON = { kind: 'turn-page', by: 1 };

const send = (play, intent) =>
  play.handle(intent).map((event) => (event.start ? finish(event.start(findHint)) : event));
const explain = (play) => explainAdvice(sceneOf(play.puzzle, play.position), play.marks);
const generated = (side, level, seed) =>
  new Play(
    freshRecord(
      finish(generate({ width: side, height: side, level, freeEnds: false }, seededRandom(seed))).puzzle,
    ),
  );

/** Finishes a game by hints alone, and stops at each page of each hint. */
function* pagesOf(play) {
  const shown = () => ({
    puzzle: play.puzzle,
    position: play.position,
    ...explain(play),
    ...play.marks.hint,
  });
  while (!play.solved) {
    send(play, HINT);
    yield shown();
    send(play, HINT);
    for (let page = 0; page < countPages(play.marks.hint.hint); page++) {
      yield shown();
      send(play, ON);
    }
    send(play, HINT);
  }
}

/** Gives the squares that screen readers hear of, found by their rows and columns. */
function squaresHeard({ width, height }, spoken) {
  return [...spoken.matchAll(/row (\d+), column (\d+)/g)].map(
    ([, row, column]) => (height - row) * width + (column - 1),
  );
}

/** Checks that each name in a text is what its square shows, that the square is lit, and that no two share a capital. */
function checkNames(play, { text, spoken, picture }) {
  const { labels } = sceneOf(play.puzzle, play.position);
  const squares = squaresHeard(play.puzzle, spoken);
  const shown = squares.map((square) => picture.capitals.get(square) ?? formatLabel(labels[square]));
  throwUnless([...text.matchAll(NAME_PATTERN)].map(([, name]) => name)).toEqual(shown);
  throwUnless(shown).not.toContain('');
  throwUnless(squares.filter((square) => !picture.lit.has(square))).toEqual([]);
  throwUnless(new Set(picture.capitals.values()).size).toBe(picture.capitals.size);
  throwUnless(text).not.toMatch(/\b(row|column|source|target|successor|predecessor|plate)\b|[{}]/);
}

/** Paints a picture, and gives the squares in which the middle of a cross was drawn. */
function crossesPainted({ puzzle, position }, picture) {
  const layout = layOut(puzzle, sizeFor(puzzle, 36));
  const cr = new Cairo.Context(new Cairo.ImageSurface(Cairo.Format.ARGB32, 1, 1));
  const lineTo = cr.lineTo.bind(cr);
  const middles = [];
  cr.lineTo = (x, y) => {
    if (x === -0.4 && y === -0.4) middles.push(cr.userToDevice(0, 0));
    lineTo(x, y);
  };
  paintHint(cr, sceneOf(puzzle, position), layout, picture, PALETTES.light);
  cr.$dispose();
  return middles.map(([x, y]) =>
    puzzle.arrows.findIndex((_, square) => contains(boxOf(layout, square), { x, y })),
  );
}

describe('A hint as it is shown', () => {
  for (const level of ['easy', 'medium', 'hard']) {
    it(`marks every square that it names, on ${level} puzzles`, () => {
      fc.assert(
        fc.property(fc.integer({ min: 4, max: 6 }), fc.nat(), (side, seed) => {
          const play = generated(side, level, seed);
          for (const page of pagesOf(play)) {
            checkNames(play, page);
            if (page.hint.kind !== 'trial') throwUnless(page.text).not.toContain('=');
            throwUnless(page.picture.lit.size).toBeGreaterThan(0);
          }
        }),
        { numRuns: 6 },
      );
    });
  }

  it('draws all its evidence, and each cross on the square that it means', () => {
    const kinds = new Set();
    // The hard puzzle rules out links that pass over other squares, where a cross in the middle of the line misleads.
    const games = [generated(7, 'hard', 1), generated(7, 'medium', 1)];
    for (const { puzzle, position, hint, step, page, picture, spoken } of games.flatMap((play) => [
      ...pagesOf(play),
    ])) {
      if (step === 'look') expect([picture.lines, picture.crossed.size]).toEqual([[], 0]);
      if (step === 'look' || page > 0) continue;
      kinds.add(hint.kind);
      const crosses = crossesPainted({ puzzle, position }, picture);
      if (hint.kind === 'trial') {
        expect(crosses).toContain(hint.link.to);
        expect([...picture.steps]).toEqual(hint.forced.map(({ link }, index) => [link.to, index + 1]));
        expect(picture.deadEnds).toContain(hint.deadEnd.square);
      } else expect(crosses).toEqual((hint.rivals ?? []).map(({ square }) => square));
      expect(squaresHeard(puzzle, spoken)).toEqual(jasmine.arrayContaining(crosses));
      const drawn = picture.lines.map(({ from, to }) => [from, to]);
      for (const route of hint.routes ?? [])
        route.slice(1).forEach((to, index) => {
          expect(drawn).toContain([route[index], to]);
        });
    }
    expect(kinds).toEqual(new Set(['only-target', 'only-source', 'bridge', 'trial']));
  });

  it('keeps the capital of a square from page to page', () => {
    const play = generated(7, 'hard', 1);
    let capitals = new Map();
    for (const { step, picture } of pagesOf(play)) {
      if (step === 'look') capitals = new Map();
      for (const [square, capital] of picture.capitals) {
        expect(capitals.get(square) ?? capital).toBe(capital);
        capitals.set(square, capital);
      }
    }
  });
});

describe('A check as it is shown', () => {
  it('names a pencil mark that rules out a right link, and no other mark', () => {
    const play = new Play(freshRecord(parseId('3x3:1cdfbg6fcg9a').value));
    const checkAfterMark = (from, to) => {
      send(play, { kind: 'move', move: { kind: 'pencil', from, to } });
      send(play, { kind: 'check' });
      return explain(play).spoken;
    };
    expect(checkAfterMark(6, 7)).toBe('No link is wrong.');
    expect(checkAfterMark(6, 8)).toMatch(
      /1 pencil mark rules out a right link:.*row 1, column 1.*row 1, column 3/s,
    );
    expect(play.position.ruledOut.length).toBe(2);
  });

  it('crosses out the square that each wrong link leads to', () => {
    fc.assert(
      fc.property(arbitraryGame(5), (record) => {
        const play = new Play(record);
        fc.pre(!play.solved);
        send(play, { kind: 'check' });
        const explanation = explain(play);
        checkNames(play, explanation);
        throwUnless(crossesPainted(play, explanation.picture)).toEqual(
          play.marks.check.wrong.map(({ to }) => to),
        );
      }),
      { numRuns: 30 },
    );
  });
});

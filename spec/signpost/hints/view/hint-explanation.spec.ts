import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { listPages } from '../../../../src/signpost/hints/core/advice-marks.ts';
import * as reasoning from '../../../../src/signpost/hints/core/reasoning.ts';
import { explainAdvice } from '../../../../src/signpost/hints/view/hint-explanation.ts';
import { Play } from '../../../../src/signpost/play/core/play.ts';
import { parseId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatLabel } from '../../../../src/signpost/puzzle/core/labels.ts';
import { NAME_PATTERN } from '../../../../src/signpost/puzzle/view/naming.ts';
import { hasPencilMark, sceneOf } from '../../../../src/signpost/puzzle/view/scene.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { arbitraryGame } from '../../puzzles.ts';

const HINT = { kind: 'hint' };
const ON = { kind: 'turn-page', by: 1 };
const HARD = '7x7:1ccgeef6ecdegdcf25e20edabcgdc38hedag31cebacfgbdghhhfabghag49a';

const fromId = (id) => new Play(freshRecord(parseId(id).value));
const draws = ({ lines }, route) =>
  route.slice(1).every((to, index) => lines.some((line) => line.from === route[index] && line.to === to));
const send = (play, intent) =>
  play.handle(intent).map((event) => (event.start ? finish(event.start(reasoning)) : event));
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
    page: listPages(play.marks)[play.marks.page],
  });
  while (!play.solved) {
    send(play, HINT);
    yield shown();
    send(play, HINT);
    for (let page = 0; page < listPages(play.marks).length; page++) {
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

  it('gives neither the link nor both its squares at first', () => {
    for (const { puzzle, hint, step, picture, spoken } of pagesOf(generated(7, 'hard', 1))) {
      if (step !== 'look') continue;
      const shown = [...picture.lit, ...squaresHeard(puzzle, spoken)];
      expect(picture.lines).toEqual([]);
      for (const { from, to } of [hint.link, hint.goal?.link ?? hint.link])
        expect(shown.includes(from) && shown.includes(to)).toBeFalse();
    }
  });

  it('draws each piece of evidence on some page, and names the link that a trial is for', () => {
    const kinds = new Set();
    const pages = [fromId(HARD), generated(7, 'medium', 1)].flatMap((play) => [...pagesOf(play)]);
    for (const hint of new Set(pages.map((page) => page.hint))) {
      const own = pages.filter((page) => page.hint === hint && page.step === 'why');
      const { forced = [], goal, deadEnd = hint } = hint;
      if (goal)
        expect(squaresHeard(own[0].puzzle, own[0].spoken).slice(-2)).toEqual([goal.link.from, goal.link.to]);
      for (const evidence of [...forced.map(({ reason }) => reason), deadEnd]) {
        kinds.add(evidence.kind);
        for (const route of evidence.routes ?? [])
          expect(own.some(({ picture }) => draws(picture, route))).toBeTrue();
        const rivals = (evidence.rivals ?? []).map(({ square }) => square);
        expect(own.some(({ picture }) => rivals.every((square) => picture.lit.has(square)))).toBeTrue();
      }
      for (const { link } of [hint, goal ?? hint, ...forced])
        expect(own.some(({ picture }) => draws(picture, [link.from, link.to]))).toBeTrue();
      for (const route of deadEnd.kind === 'no-bridge' ? deadEnd.routes : [])
        expect(own.map(({ picture }) => picture.rings.get(route.at(deadEnd.backward ? 0 : -1)))).toContain(
          'failing',
        );
    }
    expect([...kinds]).toEqual(
      jasmine.arrayContaining(['only-target', 'only-source', 'bridge', 'no-bridge']),
    );
  });

  it('sums up even a long trial in a few lines, and rings no square that its words leave out', () => {
    const summaries = [...pagesOf(fromId(HARD))].filter(
      ({ hint, step, page }) => hint.kind === 'trial' && step === 'why' && page.kind === 'summary',
    );
    expect(Math.max(...summaries.map(({ hint }) => hint.forced.length))).toBeGreaterThan(10);
    for (const { puzzle, picture, spoken } of summaries) {
      expect(picture.lines.length).toBeLessThanOrEqual(10);
      if (!spoken.includes('thin red rings'))
        expect(squaresHeard(puzzle, spoken)).toEqual(jasmine.arrayContaining([...picture.rings.keys()]));
    }
  });

  it('leaves no cross on the board once the link of a trial is made', () => {
    const play = fromId('7x7:1cceef23egbddcgfa8dhagffhbb13aabehcdhg25e45gfaecbbhgchbgch49a');
    const crosses = [...pagesOf(play)].map(({ puzzle, position }) => {
      const scene = sceneOf(puzzle, position);
      return puzzle.arrows.filter((_, square) => hasPencilMark(scene, square)).length;
    });
    expect(Math.max(...crosses)).toBe(2);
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
    const play = fromId('3x3:1cdfbg6fcg9a');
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

  it('draws each wrong link', () => {
    fc.assert(
      fc.property(arbitraryGame(5), (record) => {
        const play = new Play(record);
        fc.pre(!play.solved);
        send(play, { kind: 'check' });
        const explanation = explain(play);
        checkNames(play, explanation);
        throwUnless(explanation.picture.lines.map(({ to }) => to)).toEqual(
          play.marks.check.wrong.map(({ to }) => to),
        );
      }),
      { numRuns: 30 },
    );
  });
});

describe('A puzzle with no solution', () => {
  it('has its blamed square ringed and named, until the advice is put away', () => {
    const play = fromId('2x2:1ega4a');
    send(play, HINT);
    const { picture, spoken } = explain(play);
    expect(picture.rings.get(0)).toBe('dead-end');
    expect(spoken).toContain('Dead end');
    expect(squaresHeard(play.puzzle, spoken)).toContain(0);
    send(play, { kind: 'clear-choice' });
    expect(explain(play)).toBeNull();
  });
});

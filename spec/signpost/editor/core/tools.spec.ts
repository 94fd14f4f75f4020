import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { withPath } from '../../../../src/signpost/editor/core/drawing.ts';
import { facesOf } from '../../../../src/signpost/editor/core/faces.ts';
import { countSolutions, withDetails } from '../../../../src/signpost/editor/core/finding.ts';
import { drawnLinks, sketchOf } from '../../../../src/signpost/editor/core/sketch.ts';
import {
  completeSketch,
  makeSketchUnique,
  setSketchLevel,
} from '../../../../src/signpost/editor/core/tools.ts';
import { describeFinding, speakVerdict } from '../../../../src/signpost/editor/view/finding-wording.ts';
import { isSolution, numbersOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { arbitrarySolvable, arbitrarySpoiled, bruteForce, puzzleOf } from '../../puzzles.ts';
import { arbitraryEditor, sketchFrom } from '../sketches.ts';

const judge = (sketch, last = []) => finish(withDetails(sketch, finish(countSolutions(sketch, last))));
const MEDIUM = '6x6:1edfefgc32deeeae19bfhgedaceb14habfdggacbha36a';

describe("The editor's verdict", () => {
  it('starts with the true count of solutions, and marks where two differ', () => {
    const puzzles = fc.oneof(
      arbitrarySpoiled(4),
      arbitrarySolvable(4).map(({ puzzle }) => puzzle),
    );
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const [sketch, count] = [sketchOf(puzzle), bruteForce(puzzle).length];
        const finding = judge(sketch);
        expect(describeFinding(sketch, finding).headline).toBe(
          ['No solution', 'One solution', 'Several solutions'][count],
        );
        if (count < 2) return;
        const [first, second] = [finding.solution, finding.other].map(numbersOf);
        expect([isSolution(puzzle, finding.other), `${first}` === `${second}`]).toEqual([true, false]);
        expect(facesOf(sketch, finding, false).map(({ other }) => other > 0)).toEqual(
          first.map((number, square) => number !== second[square]),
        );
      }),
    );
  });

  it('gives the solution away only when asked', () => {
    const sketch = sketchFrom('1e e 3');
    const numbers = (revealed) => facesOf(sketch, judge(sketch), revealed).map(({ number }) => number);
    expect([numbers(false), numbers(true)]).toEqual([
      [1, 0, 3],
      [1, 2, 3],
    ]);
  });

  it('names the level, what is missing, and the squares at fault', () => {
    const said = (text) => speakVerdict(describeFinding(sketchFrom(text), judge(sketchFrom(text))));
    expect(said('1e e 3')).toMatch(/^One solution: Easy, score \d+, 2 givens$/);
    expect(said('1e ? ? ?')).toBe('No solution yet: 3 squares have no arrow');
    expect(said('1n ? ?')).toBe('No solution: the arrow at row 1, column 1 leaves the board');
    expect(said('1e w 3')).toMatch(/^No solution: the .* at row 1, column [23] has no possible/);
  });
});

describe("The editor's tools", () => {
  it('complete any drawing with its links and givens, or say that they cannot', () => {
    let completed = 0;
    fc.assert(
      fc.property(arbitraryEditor(), ({ sketch }) => {
        const outcome = finish(completeSketch(sketch, [], seededRandom(1)));
        if (!outcome.sketch) return expect(outcome.kind).toMatch(/no-path|already-complete/);
        completed++;
        expect(drawnLinks(outcome.sketch)).toEqual(jasmine.arrayContaining(drawnLinks(sketch)));
        expect(
          sketch.givens.every((given, square) => [0, outcome.sketch.givens[square]].includes(given)),
        ).toBeTrue();
        expect(bruteForce(outcome.sketch).length).toBeGreaterThan(0);
      }),
    );
    expect(completed).toBeGreaterThan(30);
  });

  it('keeps typed arrows when it completes a path, and turns them only if it must', () => {
    const whole = sketchOf(puzzleOf(MEDIUM));
    const half = { ...whole, arrows: whole.arrows.map((arrow, square) => (square % 2 ? arrow : -1)) };
    const northward = { ...whole, arrows: half.arrows.map((arrow) => Math.min(arrow, 0)) };
    const turned = (sketch) => finish(completeSketch(sketch, [], seededRandom(1))).turned;
    expect([turned(half), turned(northward) > 0]).toEqual([0, true]);
  });

  it('make the drawn path the only solution, or else the one that was shown', () => {
    fc.assert(
      fc.property(arbitrarySolvable(4), fc.boolean(), ({ puzzle, solution }, drawn) => {
        const sketch = drawn ? withPath(sketchOf(puzzle), solution) : sketchOf(puzzle);
        const outcome = finish(makeSketchUnique(sketch, drawn ? [] : solution));
        expect(bruteForce(outcome.sketch ?? sketch)).toEqual([solution]);
      }),
    );
  });

  it('set a level round the locked givens', () => {
    const sketch = sketchOf(puzzleOf(MEDIUM));
    const locked = new Set([sketch.givens.indexOf(19)]);
    for (const level of ['easy', 'hard']) {
      const made = finish(setSketchLevel({ ...sketch, locked }, [], level)).sketch;
      expect([judge(made).grade.level, made.locked, made.givens.includes(19)]).toEqual([level, locked, true]);
    }
  });

  it('say why they cannot work', () => {
    const reasons = ['1e ? 3', '1e w 3', '1e e 3'].map(
      (text) => finish(setSketchLevel(sketchFrom(text), [], 'hard')).kind,
    );
    expect(reasons).toEqual(['unfinished', 'unsolvable', 'level-missed']);
  });
});

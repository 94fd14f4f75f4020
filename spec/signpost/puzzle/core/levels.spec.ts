import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { draft } from '../../../../src/signpost/solver/core/generator/draft.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { nearestSizeWithLevel, sizeHasLevel } from '../../../../src/signpost/solver/core/generator/sizes.ts';
import { grade } from '../../../../src/signpost/solver/core/grading.ts';
import { bruteForce } from '../../puzzles.ts';

const kind = (width, height, level, freeEnds = false) => ({ width, height, level, freeEnds });
const levelOf = ({ puzzle }) => finish(grade(puzzle)).level;

describe('A generated puzzle', () => {
  it('is hard when asked to be, and is its draft wherever that was hard, also later in a series', () => {
    const [drafts, puzzles] = [draft, generate].map((make) => {
      const random = seededRandom(1);
      return Array.from({ length: 12 }, () => finish(make(kind(5, 5, 'hard'), random)));
    });
    expect(new Set(drafts.map(levelOf))).toEqual(new Set(['tricky', 'hard']));
    expect(new Set(puzzles.map(levelOf))).toEqual(new Set(['hard']));
    const kept = puzzles.map(({ puzzle }, index) => formatId(puzzle) === formatId(drafts[index].puzzle));
    expect(kept).toEqual(drafts.map((made) => levelOf(made) === 'hard'));
  });

  for (const options of [
    kind(1, 6, 'medium'),
    kind(5, 2, 'medium'),
    kind(3, 4, 'medium'),
    kind(3, 3, 'medium', true),
    kind(8, 1, 'tricky'),
    kind(2, 6, 'tricky'),
    kind(4, 3, 'tricky'),
    kind(3, 3, 'tricky', true),
    kind(5, 3, 'hard'),
    kind(4, 4, 'hard'),
  ]) {
    it(`is ${options.level} at ${options.width}x${options.height}, where that is rare`, () => {
      const made = finish(generate(options, seededRandom(1)));
      expect(levelOf(made)).toBe(options.level);
      expect(bruteForce(made.puzzle)).toEqual([made.solution]);
    });
  }
});

describe('A size that is too small for a level', () => {
  it('is refused before any work', () => {
    expect(() => generate(kind(3, 3, 'hard'), seededRandom(1)).next()).toThrowError(RangeError);
  });

  it('has a nearest size that is not', () => {
    for (const [options, width, height] of [
      [kind(3, 3, 'hard'), 4, 4],
      [kind(3, 3, 'medium'), 4, 3],
      [kind(1, 5, 'medium'), 2, 5],
      [kind(2, 2, 'tricky', true), 3, 3],
    ]) {
      expect(sizeHasLevel(options)).toBe(false);
      expect(nearestSizeWithLevel(options)).toEqual({ width, height });
    }
    expect(nearestSizeWithLevel(kind(1, 1, 'easy'))).toEqual({ width: 1, height: 1 });
  });
});

import fc from 'fast-check';
import { finish } from '../../../../src/common/core/task.ts';
import { answerKey, entryOf, inBookOrder } from '../../../../src/signpost/paper/core/entry.ts';
import { EXAMPLE } from '../../../../src/signpost/paper/core/example.ts';
import { makeBook } from '../../../../src/signpost/paper/core/make-book.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { grade } from '../../../../src/signpost/solver/core/grading.ts';
import { arbitrarySpoiled, bruteForce } from '../../puzzles.ts';

const square = (side) => ({ width: side, height: side });
const partsOf = (side, levels) =>
  Object.entries(levels).map(([level, count]) => ({ level, count, size: square(side) }));
const bookFor = (side, levels, seed = 1) => finish(makeBook({ parts: partsOf(side, levels), seed }));

describe('a new book', () => {
  it('has the levels asked for, truly graded, rising by score in each, each with a solution of its own', () => {
    const count = fc.nat(3);
    const levels = fc.record({ easy: count, medium: count, tricky: count, hard: count });
    const property = fc.property(levels, fc.nat(), (levels, seed) => {
      const entries = bookFor(5, levels, seed).value;
      for (const [level, wanted] of Object.entries(levels))
        throwUnless(entries.filter((entry) => entry.level === level).length).toBe(wanted);
      for (const { puzzle, solution, level, score } of entries) {
        throwUnless(bruteForce(puzzle)).toEqual([solution]);
        throwUnless(finish(grade(puzzle))).toEqual({ level, score });
      }
      throwUnless(entries).toEqual(inBookOrder(entries));
    });
    expect(() => fc.assert(property, { numRuns: 15 })).not.toThrow();
  });

  it('repeats no solution where there are few', () => {
    const solutions = bookFor(3, { easy: 80 }).value.map(({ solution }) => solution.join());
    expect(new Set(solutions).size).toBe(80);
  });

  it('prefers scores that rise from level to level, though they overlap', () => {
    for (const seed of [1, 2, 3]) {
      const { value } = bookFor(6, { tricky: 8, easy: 8, medium: 8 }, seed);
      const scores = value.map(({ score }) => score);
      expect(scores).toEqual([...scores].sort((first, second) => first - second));
    }
  });

  it('is always the same for one seed', () => {
    const { value } = bookFor(5, { easy: 1, medium: 1, tricky: 1, hard: 1 }, 7);
    expect(value.map(({ puzzle }) => formatId(puzzle))).toEqual([
      '5x5:1ddeggccecfeg19c18ggcbagea14cga25a',
      '5x5:1edfefcgha9fdfecgbecagbaac25a',
      '5x5:1cce10eee22degfceehadfhagcaca25a',
      '5x5:1edcegce12eegbfbbgdhedabbah25a',
    ]);
  });

  it('gives up when a size has too few solutions, or cannot reach a level', () => {
    expect(bookFor(2, { easy: 3 }).error).toEqual({ size: square(2), level: 'easy', found: 2, wanted: 3 });
    expect(bookFor(3, { hard: 1 }).error).toEqual({ size: square(3), level: 'hard', found: 0, wanted: 1 });
  });

  it('finds hard puzzles where they are rare', () => {
    expect(bookFor(4, { hard: 2 }).value.map(({ level }) => level)).toEqual(['hard', 'hard']);
  });

  it('reports progress that never falls back', () => {
    const shares = [];
    finish(makeBook({ parts: partsOf(5, { hard: 6 }), seed: 1 }), (share) => shares.push(share));
    expect(shares).toEqual([...shares].sort((first, second) => first - second));
    expect(shares.at(-1)).toBeGreaterThan(5 / 6);
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });
});

describe("a book's entries", () => {
  it('are just the puzzles that have one solution', () => {
    const property = fc.property(arbitrarySpoiled(4), (puzzle) => {
      const solutions = bruteForce(puzzle);
      const { value, error } = finish(entryOf(puzzle));
      throwUnless(error ?? value.solution).toEqual(['none', solutions[0], 'multiple'][solutions.length]);
    });
    expect(() => fc.assert(property)).not.toThrow();
  });

  it('go by level, then by score, with the ungraded last', () => {
    const sorted = [
      ['easy', 10],
      ['medium', 9],
      ['medium', 10],
      ['hard', 9000],
      [null, null],
    ].map(([level, score]) => ({ level, score }));
    expect(inBookOrder([...sorted].reverse())).toEqual(sorted);
  });

  it('tell apart the same order of squares in grids of different shapes', () => {
    const solution = [0, 1, 2, 3];
    expect(answerKey({ puzzle: { width: 4 }, solution })).not.toBe(
      answerKey({ puzzle: { width: 2 }, solution }),
    );
  });
});

describe("a book's worked example", () => {
  it('is an easy puzzle whose only solution is the one shown', () => {
    expect(bruteForce(EXAMPLE.puzzle)).toEqual([EXAMPLE.solution]);
    expect(finish(grade(EXAMPLE.puzzle)).level).toBe('easy');
  });
});

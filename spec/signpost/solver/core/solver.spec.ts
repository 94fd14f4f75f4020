import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { LEVELS } from '../../../../src/signpost/puzzle/core/levels.ts';
import { isSolution, numbersOf, puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { explain } from '../../../../src/signpost/solver/core/grading.ts';
import { networkOf } from '../../../../src/signpost/solver/core/network.ts';
import { Search } from '../../../../src/signpost/solver/core/search.ts';
import { solve } from '../../../../src/signpost/solver/core/solve.ts';
import { SolverState } from '../../../../src/signpost/solver/core/state.ts';
import { arbitrarySolvable, arbitrarySpoiled, bruteForce, puzzleOf } from '../../puzzles.ts';

const made = (width, height, level, seed, freeEnds = false) =>
  finish(generate({ width, height, level, freeEnds }, seededRandom(seed)));

/** Expects each deduction to agree with a solution, and gives the kinds that were used. */
function checkDeductions(puzzle, solution) {
  const { deductions } = finish(explain(puzzle));
  const wrong = deductions.filter(
    ({ kind, link }) =>
      (solution[solution.indexOf(link.from) + 1] === link.to) === (kind === 'contradiction'),
  );
  throwUnless(wrong).toEqual([]);
  return deductions.map(({ kind }) => kind);
}

/** Searches without trying logic first. */
const search = (puzzle) => finish(new Search(new SolverState(networkOf(puzzle))).run());

describe('The solver state', () => {
  const TABLES = [
    'open',
    'targetCount',
    'sourceCount',
    'next',
    'previous',
    'otherEnd',
    'chainLength',
    'number',
    'squareOf',
  ];
  const copyOf = (state) => [state.links, state.deadEnd, ...TABLES.map((name) => state[name].join())];

  it('goes back to each checkpoint exactly, through edges linked or ruled out, and dead ends', () => {
    const picks = fc.array(fc.tuple(fc.nat(), fc.boolean()), { minLength: 10, maxLength: 40 });
    fc.assert(
      fc.property(arbitrarySolvable(8), picks, ({ puzzle }, steps) => {
        const state = new SolverState(networkOf(puzzle));
        state.makeForcedLinks();
        const saved = [];
        for (const [pick, isLink] of steps) {
          if (!state.unfinished) break;
          saved.unshift([state.checkpoint(), copyOf(state)]);
          const edges = [...state.open.keys()].filter((edge) => state.isUndecided(edge));
          state[isLink ? 'link' : 'ruleOut'](edges[pick % edges.length]);
          state.makeForcedLinks();
        }
        for (const [checkpoint, copy] of saved) {
          state.undoTo(checkpoint);
          throwUnless(copyOf(state)).toEqual(copy);
        }
      }),
    );
  });
});

describe('The complete solver', () => {
  it('agrees with brute force, and meets all three verdicts on the way', () => {
    const seen = new Set();
    const puzzles = fc.oneof(
      arbitrarySolvable(5).map(({ puzzle }) => puzzle),
      arbitrarySpoiled(5),
    );
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const { kind, solution } = finish(solve(puzzle));
        throwUnless(kind).toBe(['none', 'unique', 'multiple'][bruteForce(puzzle).length]);
        if (solution) throwUnless(isSolution(puzzle, solution)).toBeTrue();
        seen.add(kind);
      }),
      { numRuns: 1500 },
    );
    expect(seen.size).toBe(3);
  });

  it('agrees with brute force where it must search: hard puzzles with a given taken away', () => {
    for (let seed = 0; seed < 25; seed++) {
      const { puzzle } = made(6, 5, 'hard', seed);
      const spare = puzzle.givens.findIndex((given) => given > 1 && given < 30);
      const thinned = {
        ...puzzle,
        givens: puzzle.givens.map((given, square) => (square === spare ? 0 : given)),
      };
      expect(finish(solve(thinned)).kind).toBe(['none', 'unique', 'multiple'][bruteForce(thinned).length]);
    }
  });

  it('gives the verdict of search where it tries logic first: on large puzzles with many givens', () => {
    const { puzzle, solution } = made(12, 12, 'easy', 2);
    const swapped = { 2: 143, 143: 2 };
    const puzzles = [
      puzzle,
      puzzleFrom(puzzle, solution, solution.slice(0, 72)),
      { ...puzzle, givens: numbersOf(solution).map((number) => swapped[number] ?? number) },
    ];
    const verdicts = puzzles.map((each) => finish(solve(each)));
    expect(verdicts.map(({ kind }) => kind)).toEqual(['unique', 'multiple', 'none']);
    expect(verdicts).toEqual(puzzles.map(search));
  });

  it('solves a large grid that has only its ends', () => {
    const puzzle = puzzleFrom({ width: 12, height: 12 }, made(12, 12, 'easy', 1).solution, []);
    expect(isSolution(puzzle, finish(solve(puzzle)).solution)).toBeTrue();
  });

  it('finds none where a given is repeated', () =>
    expect(finish(solve(puzzleOf('4x1:1c2c2c4a'))).kind).toBe('none'));
});

describe('The logic solver', () => {
  it('deduces nothing that a solution contradicts, even where there are several', () => {
    fc.assert(
      fc.property(arbitrarySolvable(7), ({ puzzle, solution }) => void checkDeductions(puzzle, solution)),
    );
  });

  it('uses every kind of deduction on hard puzzles, and each is right', () => {
    const kinds = [1, 2, 3, 4]
      .map((seed) => made(7, 7, 'hard', seed))
      .flatMap(({ puzzle, solution }) => checkDeductions(puzzle, solution));
    expect([...new Set(kinds)].sort()).toEqual([
      'bridge',
      'consecutive',
      'contradiction',
      'only-source',
      'only-target',
    ]);
  });
});

describe('The generator', () => {
  for (const level of LEVELS) {
    it(`makes ${level} puzzles that are unique and need just that level`, () => {
      for (let seed = 0; seed < 12; seed++) {
        const { puzzle, solution } = made(5 + (seed % 3), 6, level, seed, seed % 2 === 1);
        expect(finish(solve(puzzle))).toEqual({ kind: 'unique', solution });
        expect(finish(explain(puzzle)).level).toBe(level);
      }
    });
  }

  it('ends on the smallest and thinnest grids', () => {
    for (const [width, height] of [
      [1, 1],
      [1, 2],
      [2, 2],
      [2, 3],
      [3, 2],
      [1, 9],
      [12, 1],
    ]) {
      const { puzzle, level } = made(width, height, 'easy', 1);
      expect(bruteForce(puzzle).length).toBe(1);
      expect(finish(explain(puzzle)).level).toBe(level);
    }
  });

  it('repeats itself for a seed, and only for that seed', () => {
    const ids = [1, 1, 2].map((seed) => formatId(made(6, 6, 'medium', seed).puzzle));
    expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
  });

  it('puts the ends top left and bottom right, unless they are free', () => {
    expect(formatId(made(6, 4, 'easy', 5).puzzle)).toMatch(/^6x4:1[a-h].*[a-h]24a$/);
    expect(
      new Set([1, 2, 3, 4, 5].map((seed) => made(6, 4, 'easy', seed, true).solution[0])).size,
    ).toBeGreaterThan(2);
  });
});

import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish, forSteps } from '../../../../src/common/core/task.ts';
import { isSolution, pointsAt, puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../../../src/signpost/solver/core/generator/path.ts';
import { findTwoNear } from '../../../../src/signpost/solver/core/mending.ts';
import { networkOf } from '../../../../src/signpost/solver/core/network.ts';
import { roughPath } from '../../../../src/signpost/solver/core/rough-path.ts';
import { solve } from '../../../../src/signpost/solver/core/solve.ts';
import { SolverState } from '../../../../src/signpost/solver/core/state.ts';
import { bruteForce } from '../../puzzles.ts';

/** Makes a puzzle that gives every so many numbers. */
function sparse(side, seed, every = 8) {
  const grid = { width: side, height: side };
  const path = finish(randomPath(grid, false, seededRandom(seed)));
  const clues = path.filter((_, index) => index % every === 0);
  return { path, puzzle: puzzleFrom(grid, path, clues) };
}

function expectTwoSolutions(puzzle, verdict) {
  expect([verdict.solution, verdict.other].map((path) => isSolution(puzzle, path))).toEqual([true, true]);
  expect(verdict.other).not.toEqual(verdict.solution);
}

describe('Mending', () => {
  it('starts from a guess that follows the arrows and misses a few squares, and works them in', () => {
    const { puzzle } = sparse(12, 1, 12);
    const network = networkOf(puzzle);
    const path = finish(roughPath(new SolverState(network), seededRandom(1)));
    expect(path.slice(1).every((to, index) => pointsAt(puzzle, path[index], to))).toBeTrue();
    expect(new Set(path).size).toBeGreaterThan(134);
    expect(new Set(path).size).toBeLessThan(144);
    expectTwoSolutions(puzzle, finish(findTwoNear(network, path, 1000, seededRandom(1))));
  });

  it('gives two true solutions, and only where there are several', () => {
    const seen = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const { puzzle, path } = sparse(5, seed);
      const verdict = finish(findTwoNear(networkOf(puzzle), path, 100, seededRandom(1)));
      if (bruteForce(puzzle).length === 1) expect(verdict).toBeNull();
      else if (verdict) expectTwoSolutions(puzzle, verdict);
      seen.add(verdict !== null);
    }
    expect(seen.size).toBe(2);
  });

  it('lets the solver decide a sparse 20×20 in a few steps when a path is known', () => {
    const { puzzle, path } = sparse(20, 1);
    expectTwoSolutions(puzzle, finish(forSteps(solve(puzzle, path), 1000)));
  });

  it('lets no wrong path mislead the solver', () => {
    for (let seed = 0; seed < 12; seed++) {
      const { puzzle } = sparse(5, seed);
      const { kind } = finish(solve(puzzle, sparse(4 + (seed % 3), seed + 1).path));
      expect(kind).toBe(bruteForce(puzzle).length > 1 ? 'multiple' : 'unique');
    }
  });
});

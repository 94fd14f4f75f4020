import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { isSolution, puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../../../src/signpost/solver/core/generator/path.ts';
import { findOneOfSeveral } from '../../../../src/signpost/solver/core/mending.ts';
import { networkOf } from '../../../../src/signpost/solver/core/network.ts';
import { roughPath } from '../../../../src/signpost/solver/core/rough-path.ts';
import { SolverState } from '../../../../src/signpost/solver/core/state.ts';
import { bruteForce } from '../../puzzles.ts';

/** Makes a puzzle that gives every eighth number. */
function sparse(side, seed) {
  const grid = { width: side, height: side };
  const path = finish(randomPath(grid, false, seededRandom(seed)));
  const clues = path.filter((_, index) => index % 8 === 0);
  return puzzleFrom(grid, path, clues);
}

describe('Mending a rough path', () => {
  it('starts from a guess that visits nearly every square', () => {
    const path = finish(roughPath(new SolverState(networkOf(sparse(12, 1))), seededRandom(1)));
    expect(new Set(path).size).toBeGreaterThan(134);
  });

  it('gives a true solution, and only where there are several', () => {
    const seen = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const puzzle = sparse(5, seed);
      const solution = finish(findOneOfSeveral(networkOf(puzzle)));
      expect(solution !== null).toBe(bruteForce(puzzle).length > 1);
      if (solution) expect(isSolution(puzzle, solution)).toBeTrue();
      seen.add(solution !== null);
    }
    expect(seen.size).toBe(2);
  });
});

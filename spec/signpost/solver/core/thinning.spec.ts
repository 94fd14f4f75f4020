import { seededRandom, shuffled } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import type { Grid } from '../../../../src/signpost/puzzle/core/grid.ts';
import type { Level } from '../../../../src/signpost/puzzle/core/levels.ts';
import { numbersOf, puzzleFrom, type Solution } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../../../src/signpost/solver/core/generator/path.ts';
import { Thinner } from '../../../../src/signpost/solver/core/generator/thinning.ts';
import { Logic } from '../../../../src/signpost/solver/core/logic.ts';
import { networkOf } from '../../../../src/signpost/solver/core/network.ts';

/** Drops each clue in turn if the solver, started afresh, does without it. */
function thinPlainly(grid: Grid, solution: Solution, clues: readonly number[], level: Level): number[] {
  let kept = [...clues];
  for (const clue of clues) {
    const rest = kept.filter((other) => other !== clue);
    const logic = new Logic(networkOf(puzzleFrom(grid, solution, rest)));
    logic.deduce(level);
    if (logic.state.solved) kept = rest;
  }
  return kept;
}

describe('Thinning', () => {
  for (const level of ['easy', 'medium'] as const) {
    it(`keeps just the clues that the solver needs at ${level}`, () => {
      for (let seed = 1; seed <= 40; seed++) {
        const random = seededRandom(seed);
        const grid = { width: random(1, 10), height: random(2, 10) };
        const solution = finish(randomPath(grid, seed % 2 === 0, random));
        const clues = shuffled(solution.slice(1, -1), random);
        const thinner = new Thinner(
          new Logic(networkOf(puzzleFrom(grid, solution, []))),
          numbersOf(solution),
        );
        expect(finish(thinner.thin(clues, level)))
          .withContext(`seed ${seed}`)
          .toEqual(thinPlainly(grid, solution, clues, level));
      }
    });
  }
});

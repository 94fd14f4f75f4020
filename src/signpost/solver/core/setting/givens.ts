import { type Random, shuffled } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import { numbersOf, type Puzzle, type Solution } from '../../../puzzle/core/puzzle.ts';
import { Thinner } from '../generator/thinning.ts';
import { Logic } from '../logic.ts';
import { networkOf } from '../network.ts';

/** Lists the squares of a puzzle's givens in the order of a solution, without the two ends. */
export function cluesOf({ givens }: Puzzle, solution: Solution): number[] {
  return solution.slice(1, -1).filter((square) => givens[square] > 0);
}

/** Finds more squares to give, so that a level without trials solves a puzzle, and has none of them to spare. */
export function cluesToAdd(
  puzzle: Puzzle,
  solution: Solution,
  level: 'easy' | 'medium',
  random: Random,
): Task<number[]> {
  const thinner = new Thinner(new Logic(networkOf(puzzle)), numbersOf(solution));
  return thinner.thin(
    shuffled(
      solution.filter((square) => puzzle.givens[square] === 0),
      random,
    ),
    level,
  );
}

import { type Random, shuffled } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import { numbersOf, type Puzzle, type Solution } from '../../../puzzle/core/puzzle.ts';
import { Thinner } from '../generator/thinning.ts';
import { Logic } from '../logic.ts';
import { networkOf } from '../network.ts';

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

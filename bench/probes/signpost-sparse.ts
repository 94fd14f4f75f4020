// usage: signpost-sparse SIDE ONE_IN COUNT
// Prints the IDs of puzzles, from seed 1, that give their ends and one square in ONE_IN, chosen at random.

import System from 'system';
import { seededRandom, shuffled } from '../../src/common/core/random.ts';
import { finish } from '../../src/common/core/task.ts';
import { formatId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { puzzleFrom } from '../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../src/signpost/solver/core/generator/path.ts';

const [side, oneIn, count] = System.programArgs.map(Number);
const grid = { width: side, height: side };
for (let seed = 1; seed <= count; seed++) {
  const random = seededRandom(seed);
  const path = finish(randomPath(grid, false, random));
  const clues = shuffled(path.slice(1, -1), random).slice(0, Math.round(path.length / oneIn));
  print(formatId(puzzleFrom(grid, path, clues)));
}

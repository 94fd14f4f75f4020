import fc from 'fast-check';
import { seededRandom } from '../../src/common/core/random.ts';
import { finish } from '../../src/common/core/task.ts';
import { parseId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord } from '../../src/signpost/puzzle/core/formats/record.ts';
import { puzzleFrom, targetsOf } from '../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../src/signpost/solver/core/generator/path.ts';

/** Reads an ID that is known to be good. */
export const puzzleOf = (id) => parseId(id).value;

/** Generates `{ puzzle, solution }` with a random share of givens, so there may be other solutions too. */
export function arbitrarySolvable(largestSide) {
  const side = fc.integer({ min: 1, max: largestSide });
  return fc
    .tuple(side, side, fc.boolean(), fc.nat(40), fc.nat())
    .map(([width, height, freeEnds, percent, seed]) => {
      const random = seededRandom(seed);
      const solution = finish(randomPath({ width, height }, freeEnds, random));
      const clues = solution.filter(() => random(1, 100) <= percent);
      return { puzzle: puzzleFrom({ width, height }, solution, clues), solution };
    });
}

/** Generates solvable puzzles with one arrow turned, which often leaves no solution. */
export function arbitrarySpoiled(largestSide) {
  return fc.tuple(arbitrarySolvable(largestSide), fc.nat(), fc.nat(7)).map(([{ puzzle }, place, turned]) => ({
    ...puzzle,
    arrows: puzzle.arrows.map((arrow, square) =>
      arrow >= 0 && square === place % puzzle.arrows.length ? turned : arrow,
    ),
  }));
}

/** Finds up to two solutions by following every arrow in every way. */
export function bruteForce(puzzle) {
  const solutions = [];
  const extend = (path) => {
    const given = puzzle.givens[path.at(-1)];
    if (given ? given !== path.length : puzzle.givens.includes(path.length)) return;
    if (path.length === puzzle.givens.length) solutions.push(path);
    for (const next of targetsOf(puzzle, path.at(-1))) {
      if (solutions.length < 2 && !path.includes(next)) extend([...path, next]);
    }
  };
  extend([puzzle.givens.indexOf(1)]);
  return solutions;
}

/** Generates the record of a solvable puzzle on which someone has followed arrows at random. */
export function arbitraryGame(largestSide) {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 5, maxLength: 30 });
  return fc.tuple(arbitrarySolvable(largestSide), picks).map(([{ puzzle }, chosen]) => {
    const moves = chosen.map(([place, choice]) => {
      const targets = targetsOf(puzzle, place % puzzle.givens.length);
      return { kind: 'link', from: place % puzzle.givens.length, to: targets[choice % targets.length] ?? 0 };
    });
    return { ...freshRecord(puzzle), moves, played: moves.length };
  });
}

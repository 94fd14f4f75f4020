import { seededRandom, shuffled } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { directionBetween, NONE } from '../../../../src/signpost/puzzle/core/grid.ts';
import { LEVELS } from '../../../../src/signpost/puzzle/core/levels.ts';
import { cluesOf, isSolution, numbersOf, puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { randomPath } from '../../../../src/signpost/solver/core/generator/path.ts';
import { grade } from '../../../../src/signpost/solver/core/grading.ts';
import { completePath } from '../../../../src/signpost/solver/core/setting/complete-path.ts';
import { makeUnique } from '../../../../src/signpost/solver/core/setting/make-unique.ts';
import { setLevel } from '../../../../src/signpost/solver/core/setting/set-level.ts';
import { bruteForce } from '../../puzzles.ts';

const square = (side) => ({ width: side, height: side });
const pathOf = (grid, seed) => finish(randomPath(grid, true, seededRandom(seed)));
const made = (level, seed) => finish(generate({ ...square(7), level, freeEnds: false }, seededRandom(seed)));

describe('Making a puzzle unique', () => {
  it('keeps its givens, and adds only those without which it has several solutions', () => {
    let total = 0;
    for (let seed = 0; seed < 15; seed++) {
      const path = pathOf(square(5), seed);
      const own = path.slice(1, 1 + (seed % 3));
      const { puzzle, unproven } = finish(makeUnique(puzzleFrom(square(5), path, own), path));
      const clues = cluesOf(puzzle, path);
      expect([bruteForce(puzzle).length, isSolution(puzzle, path), unproven]).toEqual([1, true, 0]);
      expect(clues).toEqual(jasmine.arrayContaining(own));
      for (const added of clues.filter((clue) => !own.includes(clue))) {
        const rest = clues.filter((clue) => clue !== added);
        expect(bruteForce(puzzleFrom(puzzle, path, rest)).length).toBeGreaterThan(1);
        total++;
      }
    }
    expect(total).toBeGreaterThan(10);
  });

  it('adds nothing to a hard puzzle', () => {
    const { puzzle, solution } = made('hard', 1);
    expect(finish(makeUnique(puzzle, solution)).puzzle).toEqual(puzzle);
  });
});

describe('Setting a level', () => {
  for (const from of LEVELS)
    it(`goes from ${from} to every level, with the arrows and a locked given kept`, () => {
      const { puzzle, solution } = made(from, 2);
      const [locked] = cluesOf(puzzle, solution);
      for (const level of LEVELS) {
        const set = finish(setLevel(puzzle, solution, level, new Set([locked])));
        expect([finish(grade(set)).level, isSolution(set, solution)]).toEqual([level, true]);
        expect([set.arrows, set.givens[locked]]).toEqual([puzzle.arrows, puzzle.givens[locked]]);
        if (level === from) expect(set).toEqual(puzzle);
      }
    });

  it('only adds givens to make a puzzle easy', () => {
    const { puzzle, solution } = made('hard', 3);
    const set = finish(setLevel(puzzle, solution, 'easy', new Set()));
    expect(cluesOf(set, solution)).toEqual(jasmine.arrayContaining(cluesOf(puzzle, solution)));
  });

  it('finds nothing if the locked givens make it too easy', () => {
    const { puzzle, solution } = made('easy', 1);
    expect(finish(setLevel(puzzle, solution, 'hard', new Set(solution)))).toBeNull();
  });
});

describe('Completing a path', () => {
  it('visits every square by queen’s moves, and keeps any part of a path that was drawn, numbered or given arrows', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const grid = { width: random(1, 7), height: random(2, 7) };
      const drawn = pathOf(grid, seed);
      const all = drawn.slice(1).map((to, index) => ({ from: drawn[index], to }));
      const links = shuffled(all, random).slice(random(0, all.length));
      const givens = numbersOf(drawn).map((number) => (random(1, 8) === 1 ? number : 0));
      const arrows = puzzleFrom(grid, drawn, []).arrows.map((arrow) => (random(1, 3) === 1 ? arrow : NONE));
      const path = finish(completePath({ ...grid, arrows, givens }, links, random));
      const numbers = numbersOf(path);
      expect([...path].sort()).toEqual([...drawn].sort());
      expect(path.slice(1).map((to, index) => directionBetween(grid, path[index], to))).not.toContain(NONE);
      expect(links.filter(({ from, to }) => numbers[to] !== numbers[from] + 1)).toEqual([]);
      const followed = puzzleFrom(grid, path, []).arrows;
      expect(arrows.map((arrow, at) => (arrow === NONE ? followed[at] : arrow))).toEqual(followed);
      expect(givens.map((given, at) => given || numbers[at])).toEqual(numbers);
    }
  });

  const link = (from, to) => ({ from, to });
  const IMPOSSIBLE = {
    'a loop': [[link(0, 1), link(1, 0)], {}],
    'a knight’s move': [[link(0, 5)], {}],
    'a number that is given twice': [[], { 0: 3, 1: 3 }],
    'neighbouring numbers that are out of line': [[], { 0: 3, 5: 4 }],
    'a link into 1': [[link(1, 0)], { 0: 1 }],
  };
  for (const [name, [links, numbers]] of Object.entries(IMPOSSIBLE))
    it(`finds none with ${name}`, () => {
      const givens = Object.assign(Array(9).fill(0), numbers);
      expect(
        finish(completePath({ ...square(3), arrows: Array(9).fill(NONE), givens }, links, seededRandom(1))),
      ).toBeNull();
    });
});

import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord } from '../../../../src/signpost/puzzle/core/formats/record.ts';
import { formatSave, parseSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { generate } from '../../../../src/signpost/solver/core/generator/generate.ts';
import { explain, grade, NO_GRADE } from '../../../../src/signpost/solver/core/grading.ts';
import { countShortTrials } from '../../plain-reasoning.ts';
import { arbitrarySolvable, arbitrarySpoiled, bruteForce, puzzleOf } from '../../puzzles.ts';

const made = (width, height, level, seed, freeEnds = false) =>
  finish(generate({ width, height, level, freeEnds }, seededRandom(seed)));
const gradeOf = (puzzle) => finish(grade(puzzle));

describe('A tricky puzzle', () => {
  it('needs from one to about six short trials at 7x7, by a plain reading of the definition', () => {
    for (let seed = 0; seed < 8; seed++) {
      const trials = countShortTrials(made(7, 7, 'tricky', seed, seed % 2 === 1).puzzle);
      expect(trials).toBeGreaterThanOrEqual(1);
      expect(trials).toBeLessThanOrEqual(7);
    }
  });

  it('lies between medium, which needs no trial, and hard, which short ones may not solve', () => {
    expect(countShortTrials(made(7, 7, 'medium', 1).puzzle)).toBe(0);
    expect(countShortTrials(made(7, 7, 'hard', 1).puzzle)).toBeNull();
  });

  it('is the same for a seed in every release', () => {
    for (const [width, height, seed, freeEnds, id] of [
      [4, 4, 1, false, '4x4:1ceeedecfabahagb16a'],
      [7, 7, 1, false, '7x7:1eccfg14f10fecdbdggce3ecbcebdhdeggc15a35f32fdgebcbbba19acabcgh49a'],
      [6, 5, 2, true, '6x5:eg14eeggdcaddgd1bfbbeaag30aggchca10ag'],
    ])
      expect(formatId(made(width, height, 'tricky', seed, freeEnds).puzzle)).toBe(id);
  });

  it('keeps its level through a save', () => {
    const { puzzle, level } = made(4, 4, 'tricky', 1);
    const saved = parseSave(formatSave({ ...freshRecord(puzzle), level, links: 0 }));
    expect([saved.value.level, saved.value.puzzle]).toEqual(['tricky', puzzle]);
  });

  it('reports progress that never goes back', () => {
    const shares = [];
    const options = { width: 12, height: 12, level: 'tricky', freeEnds: false };
    finish(generate(options, seededRandom(1)), (share) => shares.push(share));
    const lastStage = shares.filter((share) => share > 2 / 3);
    expect(lastStage.length).toBeGreaterThan(10);
    expect(lastStage).toEqual([...lastStage].sort((first, second) => first - second));
    expect(lastStage.at(-1)).toBeLessThanOrEqual(1);
  });
});

describe('A grade', () => {
  it('names the level that a puzzle was made for, with a score that rises with it', () => {
    const levels = ['easy', 'medium', 'tricky', 'hard'];
    const grades = levels.map((level) => gradeOf(made(7, 7, level, 1).puzzle));
    const scores = grades.map(({ score }) => score);
    expect(grades.map(({ level }) => level)).toEqual(levels);
    expect(scores).toEqual([...new Set(scores)].sort((first, second) => first - second));
  });

  it('is tricky for every tricky puzzle, with scores that tell them apart', () => {
    const grades = Array.from({ length: 20 }, (_, seed) =>
      gradeOf(made(5 + (seed % 4), 7, 'tricky', seed).puzzle),
    );
    expect(new Set(grades.map(({ level }) => level))).toEqual(new Set(['tricky']));
    expect(new Set(grades.map(({ score }) => score)).size).toBeGreaterThan(12);
  });

  it('adds up the points of the steps', () => {
    expect(gradeOf(puzzleOf('1x3:1e2e3a'))).toEqual({ level: 'easy', score: 2 });
    expect(gradeOf(made(7, 7, 'tricky', 1).puzzle)).toEqual({ level: 'tricky', score: 234 });
  });

  it('agrees with the explanation, and is given only where there is one solution', () => {
    fc.assert(
      fc.property(
        fc.oneof(
          arbitrarySolvable(5).map(({ puzzle }) => puzzle),
          arbitrarySpoiled(4),
        ),
        (puzzle) => {
          const graded = gradeOf(puzzle);
          throwUnless(graded.level).toBe(finish(explain(puzzle)).level);
          if (graded.level) throwUnless(bruteForce(puzzle).length).toBe(1);
          else throwUnless(graded).toEqual(NO_GRADE);
        },
      ),
    );
  });
});

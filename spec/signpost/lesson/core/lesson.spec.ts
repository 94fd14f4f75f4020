import fc from 'fast-check';
import { finish } from '../../../../src/common/core/task.ts';
import { LESSON_BOARDS } from '../../../../src/signpost/lesson/core/boards.ts';
import { Exercise } from '../../../../src/signpost/lesson/core/exercise.ts';
import { describeExercise } from '../../../../src/signpost/lesson/view/lesson-wording.ts';
import { choose } from '../../../../src/signpost/puzzle/core/choice.ts';
import { formatLabel, labelsOf } from '../../../../src/signpost/puzzle/core/labels.ts';
import { linksOf } from '../../../../src/signpost/puzzle/core/position.ts';
import { targetsOf } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { explain } from '../../../../src/signpost/solver/core/grading.ts';
import { solve } from '../../../../src/signpost/solver/core/solve.ts';

/** Starts the board for a topic. */
function start(topic) {
  return new Exercise(LESSON_BOARDS.find((board) => board.topic === topic));
}

/** Asks for a link between two squares, named by their numbers in the solution. */
function link(exercise, pair) {
  exercise.handle({ kind: 'move', move: { kind: 'link', ...exercise.linkOf(pair) } });
}

/** Lists a square's possible partners, all by their numbers in the solution. */
function partners({ play, solution }, number, backward = false) {
  const { possible } = choose(play.puzzle, play.position, solution[number - 1], backward);
  return possible.map((square) => solution.indexOf(square) + 1).sort((first, second) => first - second);
}

/** Lists the links that are the only way on from a square, or `backward` the only way to one. */
function certainLinks(exercise, backward) {
  return exercise.solution.flatMap((_, index) => {
    const others = partners(exercise, index + 1, backward);
    return others.length === 1 ? [backward ? [others[0], index + 1] : [index + 1, others[0]]] : [];
  });
}

/** Gives what a square shows. */
function labelOf({ play, solution }, number) {
  return formatLabel(labelsOf(play.position)[solution[number - 1]]);
}

/** Does what the step asks, or for the last makes one more link. */
function obey(exercise) {
  const { goal } = exercise.step;
  const open = exercise.solution.findIndex((square) => exercise.play.position.next[square] < 0) + 1;
  if (goal === 'back') exercise.handle({ kind: 'undo' });
  else link(exercise, goal === 'finish' ? [open, open + 1] : goal);
}

describe("The lesson's boards", () => {
  for (const board of LESSON_BOARDS) {
    it(`give ${board.topic} one solution, which the steps reach, marking just the squares that they name`, () => {
      const exercise = new Exercise(board);
      expect(finish(solve(exercise.play.puzzle)).kind).toBe('unique');
      for (let moves = 0; exercise.step && moves < 8; moves++) {
        const names = describeExercise(exercise, ['<0>', '<1>', '<2>']).step.match(/<\d>/g) ?? [];
        expect([...new Set(names)].sort()).toEqual(exercise.marked.map((_, index) => `<${index}>`));
        expect(exercise.play.solved).toBeFalse();
        obey(exercise);
        expect(exercise.fault).toBeNull();
      }
      expect([exercise.step, exercise.play.solved]).toEqual([null, true]);
      expect(describeExercise(exercise, []).step).toMatch(/^[^{]+$/);
    });
  }

  it('need a link over two squares for reach', () => {
    const { play, solution } = start('reach');
    expect(targetsOf(play.puzzle, solution[0]).indexOf(solution[1])).toBe(2);
  });

  it('leave nothing but the gesture to learn for dragging: each number has one way on', () => {
    const exercise = start('drag');
    for (const number of [1, 2, 3, 4]) {
      expect(partners(exercise, number)).toEqual([number + 1]);
      obey(exercise);
    }
  });

  it('need letters: no certain link touches a number', () => {
    const exercise = start('letters');
    const squares = [false, true].flatMap((backward) => certainLinks(exercise, backward)).flat();
    expect([...new Set(squares.map((number) => labelOf(exercise, number)))]).toEqual(['']);
    const shown = [4, 2, 3, 1].map((number) => {
      expect(partners(exercise, number)).toEqual([number + 1]);
      obey(exercise);
      return labelOf(exercise, number + 1);
    });
    expect(shown).toEqual(['a+1', 'b+1', 'a+2', '2']);
  });

  it('need dots: no arrow has just one way on, but a dot has just one way in', () => {
    const exercise = start('dots');
    expect(certainLinks(exercise, false)).toEqual([]);
    for (const number of [7, 6, 12]) {
      expect(partners(exercise, number, true)).toEqual([number - 1]);
      link(exercise, [number - 1, number]);
    }
  });

  it('need a bridge: no link is certain alone, and one route leads from the 3 to the 6', () => {
    const exercise = start('bridges');
    expect([...certainLinks(exercise, false), ...certainLinks(exercise, true)]).toEqual([]);
    expect(finish(explain(exercise.play.puzzle)).level).toBe('medium');
    expect(partners(exercise, 3)).toEqual([4, 10]);
    const routes = partners(exercise, 3).flatMap((first) =>
      partners(exercise, first).map((second) => [first, second]),
    );
    expect(routes.filter(([, second]) => partners(exercise, second).includes(6))).toEqual([[4, 5]]);
  });

  it('need a trial: bridges fail too, and the link tried forces a dead end', () => {
    const exercise = start('trials');
    expect([...certainLinks(exercise, false), ...certainLinks(exercise, true)]).toEqual([]);
    expect(finish(explain(exercise.play.puzzle)).level).toBe('tricky');
    expect(partners(exercise, 3)).toEqual([4, 7]);
    obey(exercise);
    expect([labelOf(exercise, 8), partners(exercise, 8)]).toEqual(['5', [9]]);
    obey(exercise);
    expect(partners(exercise, 6)).toEqual([]);
  });
});

describe('An exercise', () => {
  it('takes back a move that strays, and says why', () => {
    for (const [topic, pair, fault] of [
      ['reach', [1, 3], 'wrong'],
      ['reach', [2, 3], 'too-early'],
      ['drag', [1, 3], 'not-in-line'],
      ['dots', [7, 6], 'reversed'],
      ['trials', [3, 4], 'off-trial'],
    ]) {
      const exercise = start(topic);
      const before = linksOf(exercise.play.position);
      link(exercise, pair);
      expect([exercise.fault, exercise.stepIndex, linksOf(exercise.play.position)]).toEqual([
        fault,
        0,
        before,
      ]);
      obey(exercise);
      expect([exercise.fault, exercise.stepIndex]).toEqual([null, 1]);
    }
  });

  it('can be finished after any moves at all', () => {
    const intents = (area) => {
      const square = fc.nat(area - 1);
      return fc.oneof(
        { weight: 6, arbitrary: fc.record({ kind: fc.constant('pick'), square, backward: fc.boolean() }) },
        square.map((at) => ({ kind: 'move', move: { kind: 'break', square: at } })),
        square.map((at) => ({ kind: 'pencil', square: at })),
        fc.constantFrom({ kind: 'undo' }, 'obey'),
      );
    };
    for (const board of LESSON_BOARDS) {
      const property = fc.property(
        fc.array(intents(new Exercise(board).solution.length), { size: 'medium' }),
        (list) => {
          const exercise = new Exercise(board);
          for (const intent of list) {
            if (intent !== 'obey') exercise.handle(intent);
            else if (exercise.step) obey(exercise);
          }
          for (let moves = 0; exercise.step && moves < 8; moves++) obey(exercise);
          throwUnless([exercise.stepIndex, exercise.play.solved]).toEqual([board.steps.length, true]);
        },
      );
      expect(() => fc.assert(property, { seed: 1, numRuns: 30 })).not.toThrow();
    }
  });
});

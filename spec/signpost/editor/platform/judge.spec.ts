import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { sketchOf } from '../../../../src/signpost/editor/core/sketch.ts';
import { Judge } from '../../../../src/signpost/editor/platform/judge.ts';
import { puzzleFrom } from '../../../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../../../src/signpost/solver/core/generator/path.ts';
import { until } from '../../../e2e/support/wait.ts';
import { sketchFrom } from '../sketches.ts';

describe('The judge', () => {
  it('forgets the last verdict at once, says when it is slow, and drops that work for the next change', async () => {
    const grid = { width: 30, height: 30 };
    const path = finish(randomPath(grid, false, seededRandom(1)));
    const judge = new Judge(() => {});
    judge.check(sketchFrom('1e e 3'));
    await until('a verdict', () => judge.finding?.kind === 'unique');
    judge.check(
      sketchOf(
        puzzleFrom(
          grid,
          path,
          path.filter((_, place) => place % 10 === 0),
        ),
      ),
    );
    expect(judge.finding).toBeNull();
    await until('the work to be slow', () => judge.slow);
    judge.check(sketchFrom('1e ? ?'));
    expect([judge.finding.kind, judge.slow]).toEqual(['unfinished', false]);
  });
});

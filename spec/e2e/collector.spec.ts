// GJS 1.74 drops callbacks while a collection is half done, which long work on a single core used to bring about.
import System from 'system';
import { seededRandom, shuffled } from '../../src/common/core/random.ts';
import { finish } from '../../src/common/core/task.ts';
import { formatId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { puzzleFrom } from '../../src/signpost/puzzle/core/puzzle.ts';
import { randomPath } from '../../src/signpost/solver/core/generator/path.ts';
import { App } from './support/app.ts';
import { projectPath, readText } from './support/files.ts';
import { press } from './support/input.ts';
import { SIGNPOST } from './support/signpost.ts';
import { boardFile } from './support/snake.ts';
import { until, untilMatch } from './support/wait.ts';

const ON_ONE_CORE = ['sh', '-c', 'exec taskset -c "$(taskset -cp $$ | grep -o "[0-9]*$")" "$@"', 'sh'];
/** The work between two keys is what is being tried, so each key waits for this many hundredths of a second of it. */
const WORK_TICKS = 15;

/** Reads whether a program is asleep, and the CPU time that it has used. */
function activityOf({ pid }) {
  const fields = readText(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
  return { asleep: fields[0] === 'S', ticks: Number(fields[11]) + Number(fields[12]) };
}

/** Presses a key again and again, and waits each time for the board's description to follow. */
async function keepPressing(app, key, patterns) {
  const board = await app.find('Board');
  for (const pattern of patterns) {
    const before = activityOf(app).ticks;
    press(key);
    await untilMatch(() => board.description, pattern);
    let last = null;
    await until('some work, or the end of it', () => {
      const [earlier, { asleep, ticks }] = [last, activityOf(app)];
      last = ticks;
      return ticks >= before + WORK_TICKS || (asleep && ticks === earlier);
    });
  }
}

describe('During long work on one core', () => {
  it('the editor hears every key', async () => {
    const squares = shuffled(
      Array.from({ length: 9000 }, (_, index) => index + 4),
      seededRandom(1),
    );
    const file = boardFile(`100 ${squares.slice(0, 5000).join(' ')}`);
    const editor = await App.open([...ON_ONE_CORE, projectPath('bin/snake-board'), 'edit', file]);
    press('Right', 'Right', 'Return');
    const column = Array.from({ length: 20 }, (_, row) => 100 * (row + 1) + (row % 2 === 0 ? 98 : 3));
    await keepPressing(
      editor,
      'Up',
      column.map((square) => new RegExp(`\\b${square}\\b`)),
    );
  });

  it('a 50×50 puzzle with only its two end givens hears every key', async () => {
    const grid = { width: 50, height: 50 };
    const path = finish(randomPath(grid, false, seededRandom(1)));
    const endsOnly = formatId(puzzleFrom(grid, path, []));
    // Making the path may have left a collection half done in this process too.
    System.gc();
    const puzzle = await App.open([...ON_ONE_CORE, SIGNPOST, endsOnly]);
    const columns = Array.from({ length: 20 }, (_, index) => new RegExp(`column ${index + 2}\\b`));
    await keepPressing(puzzle, 'Right', columns);
  });
});

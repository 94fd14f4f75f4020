// usage: signpost-path-frames ID NUMBERS
// Shows the solved puzzle, runs the win, then moves the real pointer over the path, and prints each frame's cost as JSON.
import System from 'system';
import { runApplication, startGtk } from '../../src/common/ui/application.ts';
import { cursorOnly } from '../../src/signpost/play/core/marks.ts';
import { BoardArea } from '../../src/signpost/play/ui/board-area.ts';
import { parseId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord, replay } from '../../src/signpost/puzzle/core/formats/record.ts';
import { flipped } from '../../src/signpost/puzzle/core/grid.ts';
import { sceneOf } from '../../src/signpost/puzzle/view/scene.ts';
import { puzzleIdentity } from '../../src/signpost/window/view/identity.ts';
import { framesOfInput, sweep } from './time-input.ts';

startGtk(puzzleIdentity());
runApplication(puzzleIdentity(), async ({ window }) => {
  const puzzle = parseId(System.programArgs[0]).value;
  const numbers = System.programArgs[1].split(' ').map(Number);
  const solution = numbers.map((_, index) => flipped(puzzle, numbers.indexOf(index + 1)));
  const moves = [{ kind: 'solve', solution }];
  const area = new BoardArea(
    sceneOf(puzzle, replay({ ...freshRecord(puzzle), moves, played: 1 }).position),
    cursorOnly(0),
  );
  window.add(area.widget);
  window.maximize();
  window.show_all();
  const framesOf = framesOfInput(window);
  await framesOf('sleep', 1.5);
  area.celebrate();
  // The first frame takes the solved colours off again, which a real win does not need.
  const win = (await framesOf('sleep', 6.5)).slice(1);
  print(JSON.stringify({ win, trace: await framesOf(...sweep()) }));
  window.destroy();
});

// usage: signpost-frames ID
// Drags the real pointer over the puzzle's window, then follows some hints, and prints the cost of each frame as JSON.
import System from 'system';
import { runApplication, startGtk } from '../../src/common/ui/application.ts';
import { parseId } from '../../src/signpost/puzzle/core/formats/game-id.ts';
import { freshRecord } from '../../src/signpost/puzzle/core/formats/record.ts';
import { PuzzleWindow } from '../../src/signpost/window/ui/puzzle-window.ts';
import { puzzleIdentity } from '../../src/signpost/window/view/identity.ts';
import { framesOfInput, sweep } from './time-input.ts';

/** Times the frames of a drag, then the slowest frame of each of a hint's three steps. */
async function play(window) {
  const framesOf = framesOfInput(window);
  await framesOf('sleep', 1.5, 'mousemove', 250, 200, 'mousedown', 1, 'sleep', 0.1);
  const drag = await framesOf(...sweep());
  await framesOf('mouseup', 1);
  const move = [];
  for (let hint = 0; hint < 10; hint++)
    move.push(
      Math.max(
        ...(await framesOf('key', 'h', 'sleep', 0.2, 'key', 'h', 'sleep', 0.15, 'key', 'h', 'sleep', 0.15)),
      ),
    );
  return { drag, move };
}

startGtk(puzzleIdentity());
runApplication(puzzleIdentity(), async (shell) => {
  new PuzzleWindow(shell, {
    record: freshRecord(parseId(System.programArgs[0]).value),
    leftOut: 0,
    days: null,
  });
  print(JSON.stringify(await play(shell.window)));
  shell.window.destroy();
});

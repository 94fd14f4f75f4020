// usage: signpost-frames ID
// Drags the real pointer over the puzzle's window, then follows some hints, and prints the cost of each frame as JSON.
import Gio from 'gi://Gio';
import System from 'system';
import { runApplication, startGtk } from '../../src/common/ui/application.ts';
import { parseId } from '../../src/signpost/core/formats/game-id.ts';
import { freshRecord } from '../../src/signpost/core/formats/record.ts';
import { PuzzleWindow } from '../../src/signpost/ui/puzzle-window.ts';
import { puzzleIdentity } from '../../src/signpost/view/identity.ts';
import { timeFrames } from './time-frames.ts';

/** Runs xdotool to its end while the window goes on drawing. */
function xdotool(...words) {
  const process = Gio.Subprocess.new(['xdotool', ...words.map(String)], Gio.SubprocessFlags.NONE);
  return new Promise((resolve) => process.wait_async(null, resolve));
}

/** Gives the costs of the frames of a drag, and of those that show a new link. */
async function play(window) {
  let costs = [];
  timeFrames(window, (cost) => costs.push(cost));
  /** Gives the costs of the frames that some input causes. */
  const framesOf = async (...words) => {
    costs = [];
    await xdotool(...words);
    return costs;
  };
  await xdotool('sleep', 1.5, 'mousemove', 250, 200, 'mousedown', 1);
  const sweep = Array.from({ length: 150 }, (_, step) => [
    'mousemove',
    250 + 3 * step,
    200 + 2 * step,
    'sleep',
    0.02,
  ]);
  const drag = await framesOf(...sweep.flat());
  await xdotool('mouseup', 1);
  const move = [];
  for (let hint = 0; hint < 10; hint++) {
    await xdotool('key', 'h', 'sleep', 0.15);
    move.push(Math.max(...(await framesOf('key', 'h', 'sleep', 0.15))));
  }
  return { drag, move };
}

startGtk(puzzleIdentity());
runApplication(puzzleIdentity(), async (shell) => {
  new PuzzleWindow(shell, freshRecord(parseId(System.programArgs[0]).value));
  print(JSON.stringify(await play(shell.window)));
  shell.window.destroy();
});

// usage: snake-frames BOARDFILE MOVES
// Plays in the game's own window, and prints the milliseconds that each frame of motion took, as JSON.
import Gio from 'gi://Gio';
import System from 'system';
import { runApplication, startGtk } from '../../src/common/ui/application.ts';
import { loadBoard } from '../../src/snake/board/platform/load-board.ts';
import { gameIdentity } from '../../src/snake/board/view/identity.ts';
import { GameWindow } from '../../src/snake/solitaire/ui/game-window.ts';
import { timeFrames } from './time-frames.ts';

/** A window that has drawn nothing for this long is at rest. */
const REST_MS = 100;

/** Presses Move each time the window comes to rest, and at last prints the costs and closes it. */
function play(window, moves) {
  const costs = [];
  let made = 0;
  let restTimer = 0;
  /** Makes the next move, or ends the run. */
  const onRest = () => {
    restTimer = 0;
    if (made++ < moves) return window.get_action_group('game').activate_action('move', null);
    print(JSON.stringify(costs));
    window.destroy();
  };
  timeFrames(window, (cost) => {
    if (made > 0) costs.push(cost);
    if (restTimer) clearTimeout(restTimer);
    restTimer = setTimeout(onRest, REST_MS);
  });
}

const [path, moves] = System.programArgs;
const board = loadBoard(Gio.File.new_for_path(path));
if (!board.ok) throw new Error(board.error[0].message);
startGtk(gameIdentity());
runApplication(gameIdentity(), (shell) => {
  new GameWindow(shell, board.value, path, 1);
  play(shell.window, Number(moves));
});

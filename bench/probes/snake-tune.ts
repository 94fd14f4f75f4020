// usage: snake-tune BOARDFILE PLAYERS LENGTH...
// Prints the milliseconds that tuning the board to each length takes, as JSON. Fails if a length is not reached.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import System from 'system';
import { seededRandom } from '../../src/common/core/random.ts';
import { finish } from '../../src/common/core/task.ts';
import { plainGame } from '../../src/snake/board/core/game.ts';
import { loadBoard } from '../../src/snake/board/platform/load-board.ts';
import { tuneBoard } from '../../src/snake/generator/core/tune.ts';

const [path, players, ...lengths] = System.programArgs;
const board = loadBoard(Gio.File.new_for_path(path)).value;
const costs = lengths.map((length) => {
  const started = GLib.get_monotonic_time();
  const tuned = finish(
    tuneBoard(
      plainGame(board),
      { amount: Number(length), unit: 'rounds', players: Number(players) },
      seededRandom(1),
    ),
  );
  if (!tuned.ok) throw new Error(`The board was not tuned to ${length}`);
  return (GLib.get_monotonic_time() - started) / 1000;
});
print(JSON.stringify(costs));

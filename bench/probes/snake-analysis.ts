// usage: snake-analysis BOARDFILE ROUNDS
// Prints the milliseconds that each full analysis takes, as the editor asks for it, as JSON.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import System from 'system';
import { finish } from '../../src/common/core/task.ts';
import { plainGame } from '../../src/snake/board/core/game.ts';
import { analyze } from '../../src/snake/board/core/odds/analysis.ts';
import { loadBoard } from '../../src/snake/board/platform/load-board.ts';

const [path, rounds] = System.programArgs;
const board = loadBoard(Gio.File.new_for_path(path)).value;
const costs = Array.from({ length: Number(rounds) }, () => {
  const started = GLib.get_monotonic_time();
  finish(analyze(plainGame(board), { budget: 1e8, coverage: 0.98 }));
  return (GLib.get_monotonic_time() - started) / 1000;
});
print(JSON.stringify(costs));

// usage: snake-layout BOARDFILE
// Prints the milliseconds that laying out a board's jumps takes the first time, as at the start of a game.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import System from 'system';
import { loadBoard } from '../../src/snake/board/platform/load-board.ts';
import { jumpLayoutOf } from '../../src/snake/board/view/jumps/course.ts';

const board = loadBoard(Gio.File.new_for_path(System.programArgs[0])).value;
const started = GLib.get_monotonic_time();
jumpLayoutOf(board);
print((GLib.get_monotonic_time() - started) / 1000);

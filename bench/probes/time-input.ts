import Gio from 'gi://Gio';
import { timeFrames } from './time-frames.ts';

/** Runs xdotool to its end while the window goes on drawing. */
export function xdotool(...words) {
  const process = Gio.Subprocess.new(['xdotool', ...words.map(String)], Gio.SubprocessFlags.NONE);
  return new Promise((resolve) => process.wait_async(null, resolve));
}

/** Makes a function that runs xdotool, and gives the costs of the frames that a window drew meanwhile. */
export function framesOfInput(window) {
  let costs = [];
  timeFrames(window, (cost) => costs.push(cost));
  return async (...words) => {
    costs = [];
    await xdotool(...words);
    return costs;
  };
}

/** The pointer crosses the window slowly when xdotool is run with these arguments. */
export function sweep() {
  return Array.from({ length: 150 }, (_, step) => [
    'mousemove',
    250 + 3 * step,
    200 + 2 * step,
    'sleep',
    0.02,
  ]).flat();
}

// usage: signpost-editor ID ROUNDS
// Edits a puzzle with real keys, and prints as JSON how long each change took to show its verdict, and then its details.
import GLib from 'gi://GLib';
import System from 'system';
import { seededRandom } from '../../src/common/core/random.ts';
import { runApplication, startGtk } from '../../src/common/ui/application.ts';
import { readText } from '../../src/signpost/editor/platform/document.ts';
import { EditorWindow } from '../../src/signpost/editor/ui/editor-window.ts';
import { editorIdentity } from '../../src/signpost/editor/view/identity.ts';
import { coordinatesOf, directionBetween } from '../../src/signpost/puzzle/core/grid.ts';
import { timeFrames } from './time-frames.ts';
import { xdotool } from './time-input.ts';

const PATIENCE_MS = 3000;
const ARROW_KEYS = 'wedcxzaq';
const [id, rounds] = System.programArgs;
const opened = readText(id).value;
const { sketch } = opened;
const random = seededRandom(1);

/** Reads the clock, in milliseconds. */
const now = () => GLib.get_monotonic_time() / 1000;

/** Makes a function that presses a key, and times the frames that first show the verdict and its details. */
function timerOf(window) {
  const board = window.get_focus().get_accessible();
  let [pressed, times] = [null, {}];
  window.connect('key-press-event', () => {
    pressed = now();
    return false;
  });
  timeFrames(window, () => {
    const words = board.get_description();
    if (pressed === null || words.startsWith('Checking')) return;
    times.verdict ??= now() - pressed;
    if (!/finding its level|looking for the fault/.test(words)) times.details ??= now() - pressed;
  });
  return async (key) => {
    [pressed, times] = [null, {}];
    const deadline = now() + PATIENCE_MS;
    await xdotool('key', key);
    while (times.details === undefined && now() < deadline) await new Promise((go) => setTimeout(go, 10));
    return { verdict: PATIENCE_MS, details: PATIENCE_MS, ...times };
  };
}

/** Picks a square other than the ends, with or without a given, and puts the cursor on it. */
async function goToAny(given) {
  const squares = [...sketch.givens.keys()].filter(
    (square) =>
      sketch.givens[square] > 0 === given && ![1, sketch.givens.length].includes(sketch.givens[square]),
  );
  const square = squares[random(0, squares.length - 1)];
  const { x, y } = coordinatesOf(sketch, square);
  const steps = [...Array(x).fill('Right'), ...Array(sketch.height - 1 - y).fill('Down')];
  await xdotool('key', '--delay', 1, 'ctrl+Home', ...steps, 'sleep', 0.1);
  return square;
}

/** Picks the key of an arrow that is new to a square, and stays on the board. */
function turnOf(square) {
  const directions = new Set(sketch.givens.map((_, other) => directionBetween(sketch, square, other)));
  const others = [...directions].filter((direction) => direction >= 0 && direction !== sketch.arrows[square]);
  return ARROW_KEYS[others[random(0, others.length - 1)]];
}

/** In each round, hides a given, gives a number and turns an arrow, and undoes each. */
async function edit(window) {
  await xdotool('sleep', 1.5);
  const press = timerOf(window);
  const times = [];
  for (let round = 0; round < Number(rounds); round++) {
    for (const given of [true, false]) {
      await goToAny(given);
      times.push(await press('g'), await press('ctrl+z'));
    }
    times.push(await press(turnOf(await goToAny(false))), await press('ctrl+z'));
  }
  return times;
}

startGtk(editorIdentity());
runApplication(editorIdentity(), async (shell) => {
  new EditorWindow(shell, opened);
  print(JSON.stringify(await edit(shell.window)));
  shell.window.destroy();
});

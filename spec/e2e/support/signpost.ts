// Signpost as its player meets it. A square is `[row, column]`, from 1 at the top left.
import GLib from 'gi://GLib';
import { App } from './app.ts';
import { listFolder, projectPath, readText, tempFolder } from './files.ts';
import { drag, press } from './input.ts';
import { until, untilMatch } from './wait.ts';

export const SIGNPOST = projectPath('bin/signpost');

/** A 3×3 puzzle with one solution and no link at the start, and the path of that solution. */
export const SMALL = '3x3:1cdfbg6fcg9a';
export const SMALL_PATH = [
  [1, 1],
  [1, 3],
  [2, 2],
  [2, 1],
  [1, 2],
  [2, 3],
  [3, 2],
  [3, 1],
  [3, 3],
];

/** The paths of the files under a state folder. */
export function savesIn(state) {
  const folder = `${state}/signpost`;
  return GLib.file_test(folder, GLib.FileTest.IS_DIR)
    ? listFolder(folder).map((name) => `${folder}/${name}`)
    : [];
}

/** Waits for a save that `accept` likes, and returns its contents. */
export function untilSaved(state, accept) {
  return until('a save', () =>
    savesIn(state)
      .filter((path) => path.endsWith('.json'))
      .map((path) => JSON.parse(readText(path)))
      .find(accept),
  );
}

/** Opens the window with these arguments, and returns the app with the puzzle's own parts added. */
export async function openSignpost(
  args,
  { state = tempFolder(), program = SIGNPOST, env = {}, cwd = undefined } = {},
) {
  const app = await App.open([program, ...args], {
    cwd,
    env: { XDG_STATE_HOME: state, XDG_DATA_HOME: tempFolder(), ...env },
  });
  const board = await app.find('Board');
  /** The middle of a square of a 3×3 grid, on the screen. Row 0 is just off the grid. */
  const point = ([row, column]) => {
    const { centre, extents } = board;
    const cell = Math.min(150, (Math.min(extents.width, extents.height) - 32) / 3);
    const rowsDown = row === 0 ? -1.55 : row - 2;
    return { x: Math.round(centre.x + (column - 2) * cell), y: Math.round(centre.y + rowsDown * cell) };
  };
  return Object.assign(app, {
    board,
    state,
    point,
    /** Waits for this many links to be made. */
    has: (links) => untilMatch(() => board.description, new RegExp(`^${links} `)),
    /** Waits for a label in the main window, given whole or as a pattern. */
    says: (pattern) => untilMatch(() => app.window.labels, pattern),
    /** Asks for the solution, and says yes to the question. */
    solve: async () => {
      press('ctrl+shift+a');
      await app.dialog(/Show the solution/);
      press('alt+l');
      await app.dialogsClosed();
    },
    /** Drags from one square to another. */
    drag: (from, to, button = 1) => drag([point(from), point(to)], button),
  });
}

/** Links the squares of a path by keyboard, with the cursor on its first. */
export function walk(path) {
  path.slice(1).forEach(([row, column], index) => {
    const [down, right] = [row - path[index][0], column - path[index][1]];
    const vertical = Array(Math.abs(down)).fill(down > 0 ? 'Down' : 'Up');
    press('Return', ...vertical, ...Array(Math.abs(right)).fill(right > 0 ? 'Right' : 'Left'), 'Return');
  });
}

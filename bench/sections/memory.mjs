// Whether a long game leaks, in the program or in the X server, and what the largest search needs.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as elapse } from 'node:timers/promises';
import { LARGEST_BOARD, seededRolls, USUAL_BOARD, writeEndlessBoard } from '../support/boards.mjs';
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { atMost, under } from '../support/table.mjs';
import { memoryOf, untilQuiet } from '../support/usage.mjs';

const WARMING_MOVES = 400;
const MOVES = 2400;
const KEY_GAP_MS = 6;
const SAMPLE_GAP_MS = 20;

export const method = `resident memory of the game plus the X server, under a real key every ${KEY_GAP_MS} ms.
Growth is over ${MOVES} moves that follow ${WARMING_MOVES}; the peak, read every ${SAMPLE_GAP_MS} ms, is above the fresh window.
The 50×50 is the kernel's peak for the window alone, once it has counted the puzzle's solutions.`;

/** Throws unless the window shows that it made every move. */
async function confirmRolls(lab, pid, count) {
  const labels = await lab.run([...(await lab.probe('labels')), pid]);
  if (!new RegExp(`\\b${count}\\b`).test(labels)) throw new Error(`expected ${count} moves, saw:\n${labels}`);
}

/** Throws unless the saved game holds every move. */
async function confirmLinks(lab, _pid, count) {
  const folder = `${lab.env.XDG_STATE_HOME}/signpost`;
  await elapse(1000);
  const { played } = JSON.parse(readFileSync(`${folder}/${readdirSync(folder)[0]}`, 'utf8'));
  if (played !== count) throw new Error(`expected ${count} moves, saw ${played}`);
}

/** Plays a long game, and gives its rows. */
async function measureGame(lab, screen, { name, command, keysFor, confirm }) {
  const game = await screen.open(command);
  /** The memory of both processes now. */
  const total = () => memoryOf(game.pid) + memoryOf(screen.serverPid);
  /** Makes some moves, and gives the memory once they have been shown. */
  const totalAfter = async (moves) => {
    await screen.press(keysFor(moves), KEY_GAP_MS);
    await untilQuiet(game.pid);
    return total();
  };
  const samples = [total()];
  const sampler = setInterval(() => samples.push(total()), SAMPLE_GAP_MS);
  const warm = await totalAfter(WARMING_MOVES);
  const last = await totalAfter(MOVES);
  clearInterval(sampler);
  await confirm(lab, game.pid, WARMING_MOVES + MOVES);
  await game.close();
  return [
    atMost(10, `${name}: growth in ${MOVES} moves`, last - warm, 'MB'),
    atMost(60, `${name}: peak above start`, Math.max(...samples, last) - samples[0], 'MB'),
  ];
}

/** These keys link a square to its right-hand neighbour and unlink it again, over and over. */
function linkingKeys(moves) {
  return Array.from({ length: moves / 2 }, () => ['Return', 'Right', 'Return', 'Left', 'Delete']).flat();
}

/** Opens a 50×50 puzzle with only its two ends given, which the window searches for solutions, and gives its row. */
async function measureLargestSearch(lab, screen, signpost) {
  const [size, squares] = (await lab.run([signpost, 'generate', '--size', '50x50', '--seed', 1]))
    .trim()
    .split(':');
  const endsOnly = squares.replace(/\d+/g, (given) => (given === '1' || given === '2500' ? given : ''));
  const game = await screen.open([signpost, `${size}:${endsOnly}`]);
  await untilQuiet(game.pid);
  const [, kilobytes] = readFileSync(`/proc/${game.pid}/status`, 'utf8').match(/^VmHWM:\s*(\d+)/m);
  await game.close();
  return under(150, 'signpost 50×50, two givens: peak', kilobytes / 1024, 'MB');
}

/** Plays on a usual board, on the largest, and on a 10×10 puzzle whose first arrow points east. */
export async function measure(lab) {
  const screen = await startScreen(lab);
  const games = [USUAL_BOARD, LARGEST_BOARD].map((board) => ({
    name: `snake, side ${board.side}`,
    command: [projectPath('bin/snake'), writeEndlessBoard(lab, board)],
    keysFor: seededRolls,
    confirm: confirmRolls,
  }));
  const signpost = projectPath('bin/signpost');
  const ids = await lab.run([signpost, 'generate', '--size', '10x10', '--count', 100, '--seed', 1]);
  const command = [signpost, ids.split('\n').find((id) => /:1c[a-h](?!.*\D[23]\D)/.test(id))];
  games.push({ name: 'signpost 10×10', command, keysFor: linkingKeys, confirm: confirmLinks });
  const rows = [];
  for (const game of games) rows.push(...(await measureGame(lab, screen, game)));
  return [...rows, await measureLargestSearch(lab, screen, signpost)];
}

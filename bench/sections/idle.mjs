// Whether a window that is left alone does any work.
import { setTimeout as elapse } from 'node:timers/promises';
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { atMost, figure } from '../support/table.mjs';
import { cpuTimeOf, untilQuiet } from '../support/usage.mjs';

const SECONDS = 3;
/** GJS collects garbage once, ten seconds after the last activity that made some. */
const COLLECTION_DELAY_MS = 12_000;

export const method = `the scheduler's CPU time for all threads of each game, over ${SECONDS} s after a move has been shown.`;

/** Leaves a process alone for a while, and measures the CPU time that it uses. */
async function watch(pid) {
  const before = cpuTimeOf(pid);
  await elapse(SECONDS * 1000);
  return cpuTimeOf(pid) - before;
}

/** Makes one move, so that a forgotten animation would count, and then watches. */
export async function measure(lab) {
  const screen = await startScreen(lab);
  const { pid, close } = await screen.open(['bin/snake', 'data/boards/classic.txt'].map(projectPath));
  await screen.press([4], 0);
  await untilQuiet(pid);
  const snake = await watch(pid);
  await close();
  const puzzle = await screen.open([projectPath('bin/signpost'), '3x3:1cdfbg6fcg9a']);
  // At a first start the clock waits for a move.
  await screen.press(['Return', 'Right', 'Return'], 0);
  await elapse(2000);
  const ticking = await watch(puzzle.pid);
  await screen.press(['ctrl+shift+a', 'alt+l'], 0);
  await elapse(COLLECTION_DELAY_MS);
  return [
    atMost(0, `snake: CPU in ${SECONDS} idle seconds`, snake, 'ms'),
    figure(`signpost: CPU in ${SECONDS} seconds, clock running`, ticking, 'ms'),
    atMost(0, `signpost: CPU in ${SECONDS} seconds, clock stopped`, await watch(puzzle.pid), 'ms'),
  ];
}

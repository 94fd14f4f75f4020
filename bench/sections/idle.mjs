// Whether a window that is left alone does any work.
import { setTimeout as elapse } from 'node:timers/promises';
import { projectPath } from '../support/lab.mjs';
import { startScreen } from '../support/screen.mjs';
import { atMost } from '../support/table.mjs';
import { cpuTimeOf, untilQuiet } from '../support/usage.mjs';

const SECONDS = 3;

export const method = `the scheduler's CPU time for all threads of bin/snake, over ${SECONDS} s after a move has been shown.`;

/** Makes one move, so that a forgotten animation would count, and then watches. */
export async function measure(lab) {
  const screen = await startScreen(lab);
  const { pid } = await screen.open(['bin/snake', 'data/boards/classic.txt'].map(projectPath));
  await screen.press([4], 0);
  await untilQuiet(pid);
  const before = cpuTimeOf(pid);
  await elapse(SECONDS * 1000);
  return [atMost(0, `snake: CPU in ${SECONDS} idle seconds`, cpuTimeOf(pid) - before, 'ms')];
}

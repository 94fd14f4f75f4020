// Starts children in process groups of their own, so that nothing they spawn outlives the run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';

const TIME_LIMIT_MS = 300_000;
const running = new Set();

/** Spawns a command as the leader of a new group. */
export function start([command, ...args], options) {
  const child = spawn(command, args, { ...options, detached: true });
  if (child.pid) running.add(child);
  return child;
}

/** Ends a child from `start` and its whole group. */
export function stop(child) {
  if (!running.delete(child)) return;
  try {
    process.kill(-child.pid);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** Ends every group that is still running. */
export function stopAll() {
  for (const child of running) stop(child);
}

/** Runs a command with both its outputs, in order, in the file `log`. Returns its status or signal. */
export async function runLogged(command, log, options) {
  const output = openSync(log, 'w');
  const child = start(command, { ...options, stdio: ['ignore', output, output] });
  closeSync(output);
  const timer = setTimeout(() => stop(child), TIME_LIMIT_MS);
  const [status, signal] = await once(child, 'exit');
  clearTimeout(timer);
  stop(child);
  return status ?? signal;
}

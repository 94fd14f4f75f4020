// What a running process uses, read from /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as elapse } from 'node:timers/promises';

const QUIET_MS = 150;
const PATIENCE_MS = 20_000;

/** Resident memory, in MB. */
export function memoryOf(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/^VmRSS:\s*(\d+)/m)[1]) / 1024;
}

/** The CPU time of all living threads so far, in milliseconds, from the scheduler's count of nanoseconds. */
export function cpuTimeOf(pid) {
  let nanoseconds = 0;
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    try {
      nanoseconds += Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
    } catch (error) {
      if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    }
  }
  return nanoseconds / 1e6;
}

/** Waits until a process has stopped working. */
export async function untilQuiet(pid) {
  for (let waited = 0; waited < PATIENCE_MS; waited += QUIET_MS) {
    const before = cpuTimeOf(pid);
    await elapse(QUIET_MS);
    if (cpuTimeOf(pid) === before) return;
  }
  throw new Error(`process ${pid} never comes to rest`);
}

/** The id of the newest child of this process that runs the named program. */
export function childNamed(name) {
  return readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8')
    .match(/\d+/g)
    .findLast((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8').trim() === name);
}

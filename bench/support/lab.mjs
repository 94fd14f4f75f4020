// The surroundings of one section: a private home, and the processes that it starts.
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { gjsOptions } from '../../build.mjs';
import { privateEnvironment } from '../../spec/support/desktop.mjs';
import { start, stopAll } from '../../spec/support/processes.mjs';

/** A section that takes longer than this is stuck. */
const TIME_LIMIT_MS = 600_000;

/** A path in the checkout. */
export function projectPath(path) {
  return join(gjsOptions.absWorkingDir, path);
}

/** Finds a peer's program. Debian's games folder is often not on the PATH. */
export function peerPath(name) {
  return existsSync(`/usr/games/${name}`) ? `/usr/games/${name}` : name;
}

/** Runs commands and probes in an environment of their own. */
export class Lab {
  #home = mkdtempSync(join(tmpdir(), 'bench-'));
  env = privateEnvironment(this.#home);

  /** Lends a fresh lab to `work`, and clears it away however that ends. */
  static async use(work) {
    const lab = new Lab();
    /** Ends the lab's processes and removes its files. */
    const clearAway = () => {
      stopAll();
      rmSync(lab.#home, { recursive: true, force: true, maxRetries: 5 });
    };
    process.once('exit', clearAway);
    const timer = setTimeout(() => {
      throw new Error('the section is stuck');
    }, TIME_LIMIT_MS);
    try {
      return await work(lab);
    } finally {
      clearTimeout(timer);
      process.off('exit', clearAway);
      clearAway();
    }
  }

  /** Writes a scratch file, and returns its path. */
  write(name, contents) {
    const path = join(this.#home, name);
    writeFileSync(path, contents);
    return path;
  }

  /** Makes a scratch folder, and returns its path. */
  folder(name) {
    const path = join(this.#home, name);
    mkdirSync(path);
    return path;
  }

  /** Bundles `probes/NAME.ts`, which may import src/, and returns the command that runs it under gjs. */
  async probe(name) {
    const outfile = join(this.#home, 'dist', `${name}.js`);
    // A program finds its icon beside the folder of its bundle.
    if (!existsSync(join(this.#home, 'data'))) symlinkSync(projectPath('data'), join(this.#home, 'data'));
    await build({ ...gjsOptions, entryPoints: [`bench/probes/${name}.ts`], outfile });
    return ['gjs', '-m', outfile];
  }

  /** Starts a command with its output on a pipe. Its complaints are shown, unless `stderr` is `'ignore'`. */
  start(command, stderr = 'inherit') {
    return start(command.map(String), { env: this.env, stdio: ['ignore', 'pipe', stderr] });
  }

  /** Runs a command to its end and returns what it printed; throws if it fails. */
  async run(command) {
    const child = this.start(command);
    const [output, [status, signal]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    if (status !== 0) throw new Error(`${command.join(' ')} failed (${status ?? signal})`);
    return output;
  }

  /** Runs a command to its end, and returns its `output` and the `cpu` milliseconds of its whole process. */
  async time(command) {
    // A shell of its own counts this command alone; our own total would take in other children as they end.
    const log = join(this.#home, 'times');
    const output = await this.run(['bash', '-c', '"$@" && times >"$0"', log, ...command]);
    const [, children] = readFileSync(log, 'utf8').split('\n');
    const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].map(
      ([, minutes, rest]) => 60 * minutes + Number(rest),
    );
    return { output, cpu: 1000 * (seconds[0] + seconds[1]) };
  }
}

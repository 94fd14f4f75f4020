// Starting programs and collecting their exit status and output.
import Gio from 'gi://Gio';
import { readText, tempFolder } from './files.ts';
import { until } from './wait.ts';

/** A child process. In `env`, null removes a variable. */
export class Program {
  #process;
  #outputs = tempFolder();

  /** Starts `argv` at once, with nothing on its standard input. */
  constructor(argv, { env = {}, cwd = tempFolder() } = {}) {
    const launcher = new Gio.SubprocessLauncher();
    launcher.set_cwd(cwd);
    launcher.set_stdout_file_path(`${this.#outputs}/stdout`);
    launcher.set_stderr_file_path(`${this.#outputs}/stderr`);
    for (const [name, value] of Object.entries(env)) {
      if (value === null) launcher.unsetenv(name);
      else launcher.setenv(name, value, true);
    }
    this.#process = launcher.spawnv(argv);
    this.pid = Number(this.#process.get_identifier());
  }

  /** False once it has ended, for whatever reason. */
  get running() {
    return this.#process.get_identifier() !== null;
  }

  /** All that it has printed so far. */
  get output() {
    return { stdout: readText(`${this.#outputs}/stdout`), stderr: readText(`${this.#outputs}/stderr`) };
  }

  /** Waits for the end, and returns `{ status, stdout, stderr }`. A signal shows as `signal N`. */
  async ended() {
    try {
      await until('the program to end', () => !this.running);
    } finally {
      this.kill();
    }
    const process = this.#process;
    const status = process.get_if_exited() ? process.get_exit_status() : `signal ${process.get_term_sig()}`;
    return { status, ...this.output };
  }

  /** Sends it a signal, by number. */
  signal(number) {
    this.#process.send_signal(number);
  }

  /** Ends it now, if it is still running. */
  kill() {
    this.#process.force_exit();
    this.#process.wait(null);
  }
}

/** Runs a command to its end with no display, and returns `{ status, stdout, stderr }`. */
export function run(argv, { env = {}, cwd = undefined } = {}) {
  return new Program(argv, { cwd, env: { DISPLAY: null, ...env } }).ended();
}

/** The argv for a shell script that finds `args` in $1, $2 and so on. */
export function shell(script, ...args) {
  return ['sh', '-c', script, 'sh', ...args];
}

/** Runs a short-lived tool on the display and returns what it printed; throws if it fails. */
export function tool(...argv) {
  const flags = Gio.SubprocessFlags.STDOUT_PIPE | Gio.SubprocessFlags.STDERR_PIPE;
  const process = Gio.Subprocess.new(argv.map(String), flags);
  const [, stdout, stderr] = process.communicate_utf8(null, null);
  if (!process.get_successful()) throw new Error(`${argv.join(' ')} failed: ${stderr}`);
  return stdout.trim();
}

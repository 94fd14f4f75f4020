// A private PulseAudio that plays into nothing. Importing this ends each one after its spec.
import GLib from 'gi://GLib';
import { readText, tempFolder } from './files.ts';
import { Program, shell } from './program.ts';
import { until } from './wait.ts';

const SIGCONT = 18;
const SIGSTOP = 19;

const started = [];

afterEach(() => {
  for (const program of started.splice(0)) program.kill();
});

/** The 16-bit samples in a file, after a header of some bytes, as numbers between -1 and 1. */
export function readSamples(path, header = 0) {
  const bytes = GLib.file_get_contents(path)[1].slice(header);
  return Array.from(new Int16Array(bytes.buffer, 0, bytes.length >> 1), (sample) => sample / 0x8000);
}

/** The loudest of some samples. */
export function peakOf(samples) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** A server in this spec file's own runtime folder, but not at the usual place, so programs find it only by its `address`. */
export class SoundServer {
  static address = `unix:${GLib.get_user_runtime_dir()}/sound`;
  #recording = `${tempFolder()}/recording`;
  #server = new Program(
    [
      ...['pulseaudio', '-n', '--use-pid-file=no', '--exit-idle-time=-1', '--disable-shm'],
      ...['--log-level=info', '--log-target=stderr'],
      ...[
        '-L',
        'module-null-sink norewinds=1',
        '-L',
        `module-native-protocol-unix socket=${GLib.get_user_runtime_dir()}/sound`,
      ],
    ],
    { env: { DISPLAY: null, DBUS_SESSION_BUS_ADDRESS: 'disabled:', DBUS_SYSTEM_BUS_ADDRESS: 'disabled:' } },
  );

  /** Starts one, and waits until it is being recorded. */
  static async start() {
    const server = new SoundServer();
    started.push(server.#server);
    await until('the sound server', () => server.#log.includes('Daemon startup complete'));
    const record = 'exec parec -s "$2" -d null.monitor --format=s16ne --channels=1 --latency-msec=20 >"$1"';
    started.push(new Program(shell(record, server.#recording, SoundServer.address)));
    await until('the recording to start', () => readSamples(server.#recording).length > 0);
    return server;
  }

  get #log() {
    return this.#server.output.stderr;
  }

  /** The names of the files that it has been given, in order. */
  get played() {
    return [...this.#log.matchAll(/sink-input\.c: +media\.filename = ".*\/(.*)\.wav"/g)].map(
      ([, name]) => name,
    );
  }

  /** The loudest sample that has come out of it. */
  get peak() {
    return peakOf(readSamples(this.#recording));
  }

  /** How many connections it has not accepted yet. The kernel lists them in state 02. */
  get callsWaiting() {
    return readText('/proc/net/unix')
      .split('\n')
      .map((line) => line.split(/ +/))
      .filter((fields) => fields[5] === '02' && `unix:${fields[7]}` === SoundServer.address).length;
  }

  /** Stops it from answering, with its socket still open. */
  freeze() {
    this.#server.signal(SIGSTOP);
  }

  /** Lets it go on. */
  thaw() {
    this.#server.signal(SIGCONT);
  }

  /** Ends it as a crash would. */
  kill() {
    this.#server.kill();
  }
}

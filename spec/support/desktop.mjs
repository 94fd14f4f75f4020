// The surroundings of a spec file: a home of its own and, for window tests, a screen.
import { start, stop } from './processes.mjs';

/** The smallest screen that the games promise to fit. */
const SCREEN = '1024x600x24';
const START_LIMIT_MS = 30_000;

/** An environment with no display, no bus, no sound server and none of the user's settings, living in `home`. */
export function privateEnvironment(home) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    XDG_CACHE_HOME: `${home}/.cache`,
    XDG_CONFIG_HOME: `${home}/.config`,
    XDG_DATA_HOME: `${home}/.local/share`,
    XDG_STATE_HOME: `${home}/.local/state`,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    PULSE_SERVER: `unix:${home}/no-sound-server`,
    GIO_USE_VFS: 'local',
    SPEC_SEED: process.env.SPEC_SEED,
  };
}

/** Starts a server that prints a line once it is ready, and resolves to the server and that line. */
function startServer(command, env) {
  const child = start(command, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (line) => resolve({ child, line: String(line).trim() }));
    child.once('error', reject);
    setTimeout(() => reject(new Error(`${command[0]} never became ready`)), START_LIMIT_MS).unref();
    child.once('exit', () => reject(new Error(`${command[0]} ended before it was ready`)));
  });
}

/** Starts Xvfb on a free display, with a window manager to hand out the focus. Its pixels are in a file in HOME. */
export async function startDesktop(env, size = SCREEN) {
  // Nothing here draws with OpenGL, and Xvfb would load a whole software renderer for it.
  const xvfb = await startServer(
    ['Xvfb', '-displayfd', '1', '-screen', '0', size, '-noreset', '-extension', 'GLX', '-fbdir', env.HOME],
    env,
  );
  const display = `:${xvfb.line}`;
  const openbox = await startServer(['openbox', '--startup', 'echo ready'], { ...env, DISPLAY: display });
  return {
    display,
    pixelFile: `${env.HOME}/Xvfb_screen0`,
    /** Ends both servers. */
    stop() {
      stop(openbox.child);
      stop(xvfb.child);
    },
  };
}

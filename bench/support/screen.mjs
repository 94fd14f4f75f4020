// A virtual desktop for a lab, on which programs are opened, timed and typed at.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { startDesktop } from '../../spec/support/desktop.mjs';
import { stop } from '../../spec/support/processes.mjs';
import { childNamed, untilQuiet } from './usage.mjs';

/** Each call of the reader waits for the child's next line, and throws if the child has ended. */
function lineReader(child) {
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async () => {
    const { done, value } = await lines.next();
    if (done) throw new Error(`${child.spawnargs.join(' ')} ended early`);
    return value;
  };
}

/** Starts an X server, a window manager and a session bus, which the lab's later commands all use. */
export async function startScreen(lab, size) {
  const { display, pixelFile } = await startDesktop(lab.env, size);
  lab.env.DISPLAY = display;
  const bus = lab.start(['dbus-daemon', '--session', '--nofork', '--print-address'], 'ignore');
  lab.env.DBUS_SESSION_BUS_ADDRESS = await lineReader(bus)();
  const nextCount = lineReader(lab.start(await lab.probe('window-count')));
  /** Waits until the screen has this many windows. */
  const untilWindows = async (count) => {
    while (Number(await nextCount()) !== count);
  };
  await untilWindows(0);

  return {
    serverPid: childNamed('Xvfb'),
    pixelFile,

    /** Starts a program on the empty screen and waits until it rests. */
    async open(command) {
      const child = lab.start(command);
      const ended = once(child, 'exit');
      const mapped = await Promise.race([untilWindows(1).then(() => true), ended.then(() => false)]);
      if (!mapped) throw new Error(`${command.join(' ')} ended without a window`);
      await untilQuiet(child.pid);
      return {
        pid: child.pid,
        /** Ends the program, and waits for its window to go. */
        async close() {
          stop(child);
          await Promise.all([ended, untilWindows(0)]);
        },
      };
    },

    /** Presses real keys, one every `gap` milliseconds. */
    press(keys, gap) {
      return lab.run(['xdotool', 'key', '--delay', gap, ...keys]);
    },
  };
}

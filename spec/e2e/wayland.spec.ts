// Weston runs inside a virtual X server: with its headless backend there is no seat, which GTK itself warns about.
import GLib from 'gi://GLib';
import { projectPath, tempFolder } from './support/files.ts';
import { Program } from './support/program.ts';
import { SIGNPOST, SMALL } from './support/signpost.ts';
import { boardFile, CLASSIC, CLEAN_EXIT, SNAKE } from './support/snake.ts';
import { until, untilMatch } from './support/wait.ts';
import { Widget } from './support/widget.ts';

/** Runs a compositor for the specs of one group, and returns the function that starts a program on it. */
function useCompositor(width, height) {
  const socket = `${tempFolder()}/wayland`;
  const started = [];

  /** Starts a program on the compositor, and gives it with its root widget. */
  async function open(argv, env = {}) {
    const program = new Program(argv, { env: { GDK_BACKEND: 'wayland', WAYLAND_DISPLAY: socket, ...env } });
    started.push(program);
    return { program, root: await until('the program to join the bus', () => Widget.ofProcess(program.pid)) };
  }

  beforeAll(async () => {
    const options = [
      '--backend=x11-backend.so',
      '--use-pixman',
      '--socket=wayland',
      `--width=${width}`,
      `--height=${height}`,
    ];
    // The specs' own screen is small, and its window manager would shrink Weston to fit.
    const screen = new Program(['Xvfb', '-displayfd', '1', '-screen', '0', `${width}x${height}x24`]);
    started.push(screen);
    const display = await until('the X server', () => screen.output.stdout.trim());
    started.push(
      new Program(['weston', '--no-config', ...options], {
        env: { DISPLAY: `:${display}`, XDG_RUNTIME_DIR: GLib.path_get_dirname(socket) },
      }),
    );
    await until('the compositor', () => GLib.file_test(socket, GLib.FileTest.EXISTS));
  });

  afterAll(() => {
    for (const program of started.reverse()) program.kill();
  });

  return open;
}

describe('On Wayland', () => {
  const open = useCompositor(1024, 600);

  for (const [names, program, ...args] of [
    [['Snake'], 'snake', CLASSIC],
    [['Signpost'], 'signpost', SMALL],
    [['PlayTogether'], 'snake-board', 'play'],
    [['BoardEditor', 'PlayTogether'], 'snake-board', 'edit', CLASSIC],
  ]) {
    it(`the app id is the desktop file's name: ${names.join(', then ')}`, async () => {
      const opened = await open([projectPath(`bin/${program}`), ...args], { WAYLAND_DEBUG: 'client' });
      /** The ids that the compositor has been told. */
      const ids = () =>
        [...opened.program.output.stderr.matchAll(/set_app_id\("(.*)"\)/g)].map(([, id]) => id);
      if (names.length > 1) (await opened.root.find('Play')).activate();
      await until('the windows', () => ids().length >= names.length);
      expect(ids()).toEqual(names.map((name) => `games.snakesignpost.${name}`));
      opened.program.kill();
    });
  }

  it('the game can be won', async () => {
    const { program, root } = await open([SNAKE, boardFile('1')]);
    expect((await root.find('Board')).extents.height).toBeLessThan(480);
    (await root.find('Move')).activate();
    (await root.find('OK')).activate();
    expect(await program.ended()).toEqual(CLEAN_EXIT);
  });

  it('the puzzle can be solved', async () => {
    const { program, root } = await open([SIGNPOST, SMALL]);
    const [hint, board] = [await root.find('Hint'), await root.find('Board')];
    await until('the last link', () => {
      if (hint.is('sensitive')) hint.activate();
      return board.description.startsWith('8 of 8');
    });
    await untilMatch(() => root.labels, 'Solved!');
    expect(program.output).toEqual({ stdout: '', stderr: '' });
  });
});

describe('On Wayland at 1366×768, the Print dialog fits under the panel', () => {
  const [WIDTH, HEIGHT, PANEL] = [1366, 768, 32];
  const open = useCompositor(WIDTH, HEIGHT);

  for (const [name, ...args] of [
    ['signpost', SMALL],
    ['snake-board', 'edit', CLASSIC],
  ]) {
    it(`in ${name}`, async () => {
      const { program, root } = await open([projectPath(`bin/${name}`), ...args]);
      (await root.find('Menu')).activate();
      (await root.find('Print…')).activate();
      await root.find('Page 1 of 1');
      // The size includes the shadow, which Weston counts when it places a window.
      const { width, height } = root.children.find((window) => window.role === 'dialog').extents;
      expect(width).toBeLessThanOrEqual(WIDTH);
      expect(height).toBeLessThanOrEqual(HEIGHT - PANEL);
      program.kill();
    });
  }
});

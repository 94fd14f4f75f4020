// A program with windows. Importing this ends each one after its spec, and fails the spec if it printed.
import { tempFolder, writeFile } from './files.ts';
import { press, resetInput, type } from './input.ts';
import { Program, tool } from './program.ts';
import { until } from './wait.ts';
import { Widget } from './widget.ts';

const opened = [];

afterEach(() => {
  resetInput();
  for (const app of opened.splice(0)) {
    app.kill();
    expect(app.output).withContext('what the program printed').toEqual({ stdout: '', stderr: '' });
  }
});

/** A running program, with its main `window`. */
export class App extends Program {
  #root: Widget;
  window: Widget;

  /** Starts `argv` and waits for its window to have the keyboard. GTK's animations are off unless asked for. */
  static async open(argv, { animations = false, env = {}, cwd = undefined } = {}) {
    const config = tempFolder();
    writeFile(`${config}/gtk-3.0/settings.ini`, `[Settings]\ngtk-enable-animations=${animations}\n`);
    const app = new App(argv, { cwd, env: { XDG_CONFIG_HOME: config, ...env } });
    opened.push(app);
    await until('a window', () => {
      app.#root ??= Widget.ofProcess(app.pid);
      app.window = app.#root?.children.find((window) => window.is('active'));
      return app.window || !app.running;
    });
    if (!app.window) throw new Error('The program ended without a window');
    return app;
  }

  /** The dialogs that are showing. */
  get dialogs() {
    return this.#root.children.filter((window) => ['alert', 'dialog', 'file chooser'].includes(window.role));
  }

  /** Waits for a widget with this name in any window, menus included. */
  find(name) {
    return this.#root.find(name);
  }

  /** Waits for a dialog with a label that matches to have the keyboard, and returns it. */
  dialog(pattern) {
    return until(`a dialog that says ${pattern}`, () =>
      this.dialogs.find((dialog) => dialog.is('active') && dialog.labels.some((text) => pattern.test(text))),
    );
  }

  /** Waits for a file chooser, types an absolute path into it and accepts. */
  async chooseFile(path, verb = 'Open') {
    const chooser = await until('a file chooser', () =>
      this.dialogs.find((dialog) => dialog.role === 'file chooser' && dialog.is('active')),
    );
    if (verb === 'Save') press('ctrl+a');
    type(path);
    // The chooser ignores Return until it has looked the path up.
    const accept = await chooser.find(verb);
    await until('the chooser to know the file', () => accept.is('sensitive'));
    press('Return');
  }

  /** Waits until every dialog has gone and the main window has the keyboard again. */
  async dialogsClosed() {
    await until('the dialogs to close', () => this.dialogs.length === 0 && this.window.is('active'));
  }

  /** Sends input while the program is stopped, so that it finds all of it waiting together. */
  async whileStopped(sendInput) {
    const [SIGCONT, SIGSTOP] = [18, 19];
    // GDK locks the X server for a moment now and then. Stopped just then, it would block every other client for ever.
    await until('the program to stop with the display free', () => {
      this.signal(SIGCONT);
      this.signal(SIGSTOP);
      return tool('timeout', 1, 'xdotool', 'getmouselocation');
    });
    sendInput();
    this.signal(SIGCONT);
  }

  /** Resizes the window that has the keyboard. */
  resize(width, height) {
    tool('xdotool', 'getactivewindow', 'windowsize', width, height);
  }
}

// The one script outside the GResource. That file stays mapped, so an upgrade or a rebuild under a running window
// cannot take away the code that loads late.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import System from 'system';

/** Loads a program's first module from the GResource. */
async function load(name: string): Promise<{ main: (args: readonly string[]) => void }> {
  Gio.Resource.load(`${GLib.path_get_dirname(System.programPath ?? '')}/programs.gresource`)._register();
  return import(`resource:///games/snakesignpost/${name}/main.js`);
}

// The launcher's `--`, which keeps gjs from reading our options, comes first.
const [, name, ...args] = System.programArgs;
let next: (() => void) | undefined;
load(name).then(
  ({ main }) => {
    next = () => main(args);
  },
  (error) => {
    printerr(`${name}: ${error}`);
    next = () => System.exit(1);
  },
);
// A main loop started after an `await` would freeze all promises, so the module is waited for like this.
while (!next) GLib.MainContext.default().iteration(true);
next();

// Following the desktop's dark style. GNOME's settings are a key file here, and the portal is this file's own.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { App } from './support/app.ts';
import { projectPath, tempFolder, writeFile } from './support/files.ts';
import { Screenshot } from './support/screen.ts';
import { CLASSIC, SNAKE } from './support/snake.ts';
import { until } from './support/wait.ts';

const COMMANDS = {
  snake: [SNAKE, CLASSIC],
  'snake-board': [projectPath('bin/snake-board'), 'edit', CLASSIC],
  signpost: [projectPath('bin/signpost')],
};
const [NO_PREFERENCE, DARK, LIGHT] = [0, 1, 2];

/** Sets GNOME's colour scheme in a configuration folder. */
function setScheme(config, scheme) {
  writeFile(
    `${config}/glib-2.0/settings/keyfile`,
    `[org/gnome/desktop/interface]\ncolor-scheme='${scheme}'\n`,
  );
}

/** Opens a program under a colour scheme of GNOME's, with `ini` among GTK's own settings. */
async function open(command, scheme, ini = '') {
  const config = tempFolder();
  setScheme(config, scheme);
  writeFile(`${config}/gtk-3.0/settings.ini`, `[Settings]\ngtk-enable-animations=false\n${ini}\n`);
  const app = await App.open(command, { env: { XDG_CONFIG_HOME: config, GSETTINGS_BACKEND: 'keyfile' } });
  const { x, y, width } = app.window.extents;
  /** The style of the title bar, near its top edge. */
  const style = () => {
    const green =
      (new Screenshot({ x: x + (width >> 1), y: y + 3, width: 1, height: 1 }).pixel(0, 0) >> 8) & 0xff;
    return green < 128 ? 'dark' : 'light';
  };
  return {
    app,
    style,
    setScheme: (next) => setScheme(config, next),
    turns: (wanted) => until(`a ${wanted} window`, style, (seen) => seen === wanted),
  };
}

let stopPortal = () => {};
afterEach(() => stopPortal());

/** Serves a colour scheme as portal 1.16 does, wrapped twice. Gives a function that announces a change. */
function startPortal(scheme) {
  const portal = Gio.DBusExportedObject.wrapJSObject(
    `<node><interface name="org.freedesktop.portal.Settings">
      <method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
      <signal name="SettingChanged"><arg type="s"/><arg type="s"/><arg type="v"/></signal>
    </interface></node>`,
    { Read: () => new GLib.Variant('(v)', [new GLib.Variant('v', new GLib.Variant('u', scheme))]) },
  );
  portal.export(Gio.DBus.session, '/org/freedesktop/portal/desktop');
  const name = Gio.DBus.session.own_name(
    'org.freedesktop.portal.Desktop',
    Gio.BusNameOwnerFlags.NONE,
    null,
    null,
  );
  stopPortal = () => {
    Gio.bus_unown_name(name);
    portal.unexport();
    stopPortal = () => {};
  };
  return (value) =>
    portal.emit_signal(
      'SettingChanged',
      new GLib.Variant('(ssv)', ['org.freedesktop.appearance', 'color-scheme', new GLib.Variant('u', value)]),
    );
}

describe('The dark style', () => {
  for (const [name, command] of Object.entries(COMMANDS)) {
    it(`of GNOME is followed by ${name}, board and all`, async () => {
      const { app, turns, setScheme } = await open(command, 'prefer-dark');
      await turns('dark');
      const { x, y } = (await app.find('Board')).centre;
      const area = { x: x - 90, y: y - 90, width: 180, height: 180 };
      const dark = await Screenshot.still(area);
      setScheme('default');
      await turns('light');
      await Screenshot.changed(area, dark);
      setScheme('prefer-dark');
      await turns('dark');
    });
  }

  it("of the portal is followed, and GNOME's where the portal has no preference", async () => {
    const announce = startPortal(DARK);
    const { turns, setScheme } = await open(COMMANDS.snake, 'default');
    await turns('dark');
    announce(NO_PREFERENCE);
    await turns('light');
    setScheme('prefer-dark');
    await turns('dark');
    announce(LIGHT);
    await turns('light');
  });

  it('is read from a portal that starts later', async () => {
    const { turns } = await open(COMMANDS.snake, 'default');
    await turns('light');
    startPortal(DARK);
    await turns('dark');
  });

  it('stays on for a user whose settings.ini asks for it', async () => {
    const { app, style } = await open(COMMANDS.snake, 'default', 'gtk-application-prefer-dark-theme=true');
    await Screenshot.still((await app.find('Board')).extents);
    expect(style()).toBe('dark');
  });
});

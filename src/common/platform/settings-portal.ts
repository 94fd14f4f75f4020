// The settings portal, through which desktops other than GNOME tell their colour scheme.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

const NAME = 'org.freedesktop.portal.Desktop';
const PATH = '/org/freedesktop/portal/desktop';
const INTERFACE = 'org.freedesktop.portal.Settings';
const GROUP = 'org.freedesktop.appearance';
const KEY = 'color-scheme';

/** Whether each of the portal's values means dark. Any other means no preference. */
const MEANS_DARK = new Map<unknown, boolean>([
  [1, true],
  [2, false],
]);

/** Reports whether a running portal prefers dark, at once and at each change; `undefined` is no preference. Starts none. */
export function watchColourScheme(report: (dark: boolean | undefined) => void): void {
  let unsubscribe: (() => void) | undefined;
  /** Listens to a portal that has appeared, and asks for its present value. */
  const follow = (bus: Gio.DBusConnection): void => {
    const flags = Gio.DBusSignalFlags.NONE;
    const id = bus.signal_subscribe(NAME, INTERFACE, 'SettingChanged', PATH, GROUP, flags, (...signal) => {
      const [, key, value] = signal[5].recursiveUnpack() as [string, string, unknown];
      if (key === KEY) report(MEANS_DARK.get(value));
    });
    unsubscribe = () => bus.signal_unsubscribe(id);
    // Portals before 1.18 have no ReadOne.
    const setting = new GLib.Variant('(ss)', [GROUP, KEY]);
    bus.call(
      NAME,
      PATH,
      INTERFACE,
      'Read',
      setting,
      null,
      Gio.DBusCallFlags.NO_AUTO_START,
      -1,
      null,
      (_, result) => {
        try {
          const [value] = bus.call_finish(result).recursiveUnpack() as [unknown];
          report(MEANS_DARK.get(value));
        } catch (error) {
          // Not every portal has this setting.
          if (!(error instanceof GLib.Error)) throw error;
        }
      },
    );
  };
  Gio.bus_watch_name(Gio.BusType.SESSION, NAME, Gio.BusNameWatcherFlags.NONE, follow, () => {
    unsubscribe?.();
    unsubscribe = undefined;
  });
}

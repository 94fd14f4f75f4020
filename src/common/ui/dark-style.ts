// GTK 3 does not follow the desktop's dark style by itself.
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';

/** GNOME's settings, where they have a colour scheme. They send no signals once collected, so they are kept here. */
let gnome: Gio.Settings | undefined;

/**
 * Keeps every window as dark as GNOME asks, and gives the function that starts asking other desktops' portal too.
 * A user whose `settings.ini` asks for dark always has it.
 */
export function followDarkStyle(): (() => Promise<void>) | null {
  const gtk = Gtk.Settings.get_default();
  if (!gtk || gtk.gtkApplicationPreferDarkTheme) return null;
  let portalSaysDark: boolean | undefined;
  /** Assigning reloads the theme, so it is done only for a change. */
  const update = (): void => {
    const dark = portalSaysDark ?? gnome?.get_string('color-scheme') === 'prefer-dark';
    if (dark !== gtk.gtkApplicationPreferDarkTheme) gtk.gtkApplicationPreferDarkTheme = dark;
  };

  const schema = Gio.SettingsSchemaSource.get_default()?.lookup('org.gnome.desktop.interface', true);
  if (schema?.has_key('color-scheme')) {
    gnome = new Gio.Settings({ settingsSchema: schema });
    gnome.connect('changed::color-scheme', update);
    update();
  }

  return async () => {
    const { watchColourScheme } = await import('../platform/settings-portal.ts');
    watchColourScheme((dark) => {
      portalSaysDark = dark;
      update();
    });
  };
}

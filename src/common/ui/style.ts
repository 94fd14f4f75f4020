import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';

/** Sizes are relative and colours come from the theme, so that large text and high contrast still apply. */
const STYLE_SHEET = `
  .headline { font-size: 150%; font-weight: bold; }
  .term { font-weight: bold; }
  .key { font-size: 90%; padding: 0 5px; border: 1px solid @borders; border-radius: 4px; background: @theme_base_color; }
  .triumph { padding: 12px; border: 2px solid @success_color; border-radius: 8px; }
  .side-panel { padding: 12px; border-radius: 14px; }
  .cover { border-radius: 12px; background: alpha(@theme_fg_color, 0.07); }
  .tray { padding: 4px 12px 6px; border-radius: 8px; }
  .notice { padding: 8px; border: 2px solid @warning_color; border-radius: 6px; }
`;

/** Makes our few style classes available to every window. */
export function installStyles(): void {
  addStyleSheet(STYLE_SHEET);
}

/** Adds CSS rules to every window. */
export function addStyleSheet(rules: string): void {
  const screen = Gdk.Screen.get_default();
  if (!screen) return;
  const provider = new Gtk.CssProvider();
  provider.load_from_data(new TextEncoder().encode(rules));
  Gtk.StyleContext.add_provider_for_screen(screen, provider, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION);
}

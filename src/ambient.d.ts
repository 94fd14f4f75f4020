import '@girs/gjs';
import '@girs/gjs/dom';
import '@girs/gtk-3.0/ambient';
import '@girs/gdk-3.0/ambient';
import '@girs/atk-1.0/ambient';
import '@girs/gio-2.0/ambient';
import '@girs/glib-2.0/ambient';
import '@girs/gobject-2.0/ambient';
import '@girs/pango-1.0/ambient';
import '@girs/pangocairo-1.0/ambient';

declare global {
  /** The version in package.json, written in by the build. */
  const PROJECT_VERSION: string;
}

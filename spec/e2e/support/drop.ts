import { App } from './app.ts';
import { tempFile } from './files.ts';
import { tool } from './program.ts';
import { until } from './wait.ts';

/** A small window of another program, from which a URI or a text can be dragged. */
const DRAG_SOURCE = `
  imports.gi.versions.Gtk = imports.gi.versions.Gdk = '3.0';
  const { Gtk, Gdk } = imports.gi;
  Gtk.init(null);
  const button = new Gtk.Button({ label: 'File' });
  button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, null, Gdk.DragAction.COPY);
  const { uri, text } = JSON.parse(ARGV[0]);
  if (text !== undefined) button.drag_source_add_text_targets();
  if (uri !== undefined) button.drag_source_add_uri_targets();
  button.connect('drag-data-get', (_, context, data) =>
    (uri && data.set_uris([uri])) || (text && data.set_text(text, -1)) || data.set(data.get_target(), 8, []));
  const window = new Gtk.Window({ child: button, defaultWidth: 80, defaultHeight: 60 });
  window.move(0, 0);
  window.show_all();
  Gtk.main();`;

/** Drags a file, or `{ uri, text }`, onto an app's board, and waits until `opened` says that it has arrived. */
export async function dropOn(app, dragged, opened) {
  const offer = typeof dragged === 'string' ? { uri: `file://${dragged}` } : dragged;
  const source = await App.open(['gjs', tempFile('source.js', DRAG_SOURCE), JSON.stringify(offer)]);
  const [from, to] = [(await source.find('File')).centre, (await app.find('Board')).centre];
  tool('xdotool', 'mousemove', from.x, from.y, 'mousedown', 1);
  for (let step = 1; step <= 20; step++) {
    tool(
      'xdotool',
      'mousemove',
      Math.round(from.x + ((to.x - from.x) * step) / 20),
      Math.round(from.y + ((to.y - from.y) * step) / 20),
    );
  }
  tool('xdotool', 'mouseup', 1);
  await until('the drop to arrive', opened);
}

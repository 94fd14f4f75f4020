import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from './speech.ts';
import { panelText } from './widgets.ts';

/** A strip at the top of a window, for messages that must stay in sight until the user closes it. */
export class NoticeBar {
  readonly widget = new Gtk.InfoBar({
    messageType: Gtk.MessageType.WARNING,
    showCloseButton: true,
    noShowAll: true,
  });
  readonly #label = panelText(70);
  readonly #region = liveRegion(0, [this.#label]);
  readonly #notices = new Map<string, string>();

  /** Makes a hidden bar. */
  constructor() {
    (this.widget.get_content_area() as Gtk.Box).add(this.#region);
    this.#region.valign = Gtk.Align.CENTER;
    this.#region.show_all();
    this.widget.connect('response', () => {
      this.#notices.clear();
      this.widget.hide();
    });
  }

  /** Sets the line of plain text on one topic, or takes it away for null. */
  post(topic: string, notice: string | null): void {
    if (notice === null) this.#notices.delete(topic);
    else this.#notices.set(topic, notice);
    this.#label.label = [...this.#notices.values()].join('\n');
    this.widget.visible = this.#notices.size > 0;
    if (notice !== null) announce(this.#region, notice);
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { once } from './dialogs.ts';
import { announce, liveRegion } from './speech.ts';
import { panelText } from './widgets.ts';

/** A strip at the top of a window, for messages that must stay in sight until the user closes it. */
export class NoticeBar {
  readonly widget = new Gtk.Box();
  /** Hears that the words in sight have changed. */
  onChange: (() => void) | undefined;
  readonly #parts = once(() => this.#build());
  readonly #notices = new Map<string, string>();
  readonly #buildButtons: () => Gtk.Button[];

  /** Takes a function that makes the buttons to stand beside the words. */
  constructor(buildButtons: () => Gtk.Button[] = () => []) {
    this.#buildButtons = buildButtons;
  }

  /** The words in sight. */
  get text(): string {
    return [...this.#notices.values()].join('\n');
  }

  /** Tells whether a topic's notice is in sight. */
  has(topic: string): boolean {
    return this.#notices.has(topic);
  }

  /** Sets the line of plain text on one topic, or takes it away for null. */
  post(topic: string, notice: string | null): void {
    if (notice === this.#notices.get(topic)) return;
    if (notice !== null) this.#notices.set(topic, notice);
    else if (!this.#notices.delete(topic)) return;
    const { bar, label, region } = this.#parts();
    label.label = this.text;
    this.onChange?.();
    bar.visible = this.#notices.size > 0;
    if (notice !== null) announce(region, notice);
  }

  /** Builds the bar, for the first notice. */
  #build(): { bar: Gtk.InfoBar; label: Gtk.Label; region: Gtk.Box } {
    const bar = new Gtk.InfoBar({
      messageType: Gtk.MessageType.WARNING,
      showCloseButton: true,
      noShowAll: true,
      hexpand: true,
    });
    const label = panelText(70);
    const region = liveRegion(0, [label]);
    (bar.get_content_area() as Gtk.Box).add(region);
    region.valign = Gtk.Align.CENTER;
    region.show_all();
    for (const button of this.#buildButtons()) {
      (bar.get_action_area() as Gtk.Box).add(button);
      button.show();
    }
    bar.connect('response', () => {
      this.#notices.clear();
      bar.hide();
      this.onChange?.();
    });
    this.widget.add(bar);
    return { bar, label, region };
  }
}

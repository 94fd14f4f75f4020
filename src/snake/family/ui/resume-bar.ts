import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import { styled } from '../../../common/ui/widgets.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { titleOf } from '../core/setup.ts';
import type { Family } from '../core/state.ts';
import { describeStanding } from '../view/family-wording.ts';

/** A strip at the top of the window, which offers a saved game again. */
export class ResumeBar {
  readonly widget = new Gtk.InfoBar({
    messageType: Gtk.MessageType.OTHER,
    showCloseButton: true,
    noShowAll: true,
  });
  readonly button = styled(
    this.widget.add_button(tr('_Continue'), Gtk.ResponseType.ACCEPT),
    'suggested-action',
  );
  readonly #label = new Gtk.Label({ xalign: 0, ellipsize: Pango.EllipsizeMode.END, visible: true });
  #saved: Family | null = null;

  /** Builds the bar, hidden. Continue calls `resume`. */
  constructor(resume: (family: Family) => void) {
    (this.widget.get_content_area() as Gtk.Box).add(this.#label);
    this.widget.connect('response', (_, response: number) => {
      const saved = this.#saved;
      this.offer(null);
      if (saved && response === Gtk.ResponseType.ACCEPT) resume(saved);
    });
  }

  /** Offers a game, or for null goes away. */
  offer(family: Family | null): void {
    this.#saved = family;
    this.widget.visible = family !== null;
    if (!family) return;
    this.#label.label = tr('Continue your game on {board}? {standing}', {
      board: printable(titleOf(family.setup)),
      standing: describeStanding(family),
    });
    this.button.get_accessible().accessibleDescription = this.#label.label;
  }
}

import type Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { buildForm } from '../../../common/ui/form.ts';
import { column, paragraph } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { WantedLength } from '../../generator/index.ts';
import { LengthField } from './length-field.ts';

/** Asks how long a game on the user's own board should take. */
export class TuneDialog {
  readonly #length = new LengthField();
  readonly #dialog: Gtk.Dialog;

  /** Builds the dialog, which passes the chosen length to `tune`. */
  constructor(parent: Gtk.Window, tune: (length: WantedLength) => void) {
    const about = paragraph(tr('Tuning moves as few ends of your snakes and ladders as it can.'), 36);
    const form = column(14, [about, buildForm([this.#length.field]), this.#length.note]);
    this.#dialog = buildFormDialog(parent, tr('Tune the Board'), form, tr('_Tune'), () =>
      tune(this.#length.value),
    );
  }

  /** Opens the dialog on the minutes that a game takes now. */
  ask(players: number, minutes: number): void {
    this.#length.offer(players, minutes);
    this.#dialog.present();
  }
}

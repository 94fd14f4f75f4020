import type Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { column, paragraph, row } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { EditorRules } from '../core/figures.ts';
import { LengthField } from './length-field.ts';

/** Asks how long a game on the user's own board should take. */
export class TuneDialog {
  readonly #length = new LengthField();
  readonly #dialog: Gtk.Dialog;

  /** Builds the dialog, which passes the chosen length to `tune`. */
  constructor(parent: Gtk.Window, tune: (length: number) => void) {
    const about = paragraph(tr('Tuning moves as few ends of your snakes and ladders as it can.'), 36);
    const form = column(14, [about, row(14, [this.#length.label, this.#length.field])]);
    this.#dialog = buildFormDialog(parent, tr('Tune the Board'), form, tr('_Tune'), () =>
      tune(this.#length.value),
    );
  }

  /** Opens the dialog on the board's present length. */
  ask(rules: EditorRules, present: number): void {
    this.#length.offer(rules, present);
    this.#dialog.present();
  }
}

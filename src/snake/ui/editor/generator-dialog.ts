import type Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { buildForm, numberField, typedValue } from '../../../common/ui/form.ts';
import { tr } from '../../../common/view/translate.ts';
import {
  defaultJumpCount,
  type GeneratorOptions,
  MAX_JUMPS_PER_KIND,
} from '../../core/generator/generate.ts';

const MAX_MEAN = 100_000;

/** Asks how long a game should take, and with how many snakes and ladders. */
export class GeneratorDialog {
  readonly #mean = numberField(1, MAX_MEAN);
  readonly #snakes = numberField(0, MAX_JUMPS_PER_KIND);
  readonly #ladders = numberField(0, MAX_JUMPS_PER_KIND);
  readonly #dialog: Gtk.Dialog;
  #side = 0;

  /** Builds the dialog, which passes the chosen options to `generate`. */
  constructor(parent: Gtk.Window, generate: (options: GeneratorOptions) => void) {
    const form = buildForm([
      [tr('_Mean number of moves'), this.#mean],
      [tr('_Snakes'), this.#snakes],
      [tr('_Ladders'), this.#ladders],
    ]);
    this.#dialog = buildFormDialog(parent, tr('Generate a Board'), form, tr('_Generate'), () =>
      generate({
        side: this.#side,
        mean: typedValue(this.#mean),
        snakes: typedValue(this.#snakes),
        ladders: typedValue(this.#ladders),
      }),
    );
  }

  /** Opens the dialog on the last choices, or on those that suit a new side. */
  ask(side: number): void {
    if (side !== this.#side) {
      this.#mean.value = Math.ceil(side ** 2 / 3.4);
      this.#snakes.value = this.#ladders.value = defaultJumpCount(side);
    }
    this.#side = side;
    this.#mean.grab_focus();
    this.#dialog.present();
  }
}

import type Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { buildForm, numberField, typedValue } from '../../../common/ui/form.ts';
import { column, paragraph } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf, type Shape, sameShape, squareShape } from '../../board/core/board.ts';
import { defaultJumpCount, type GeneratorOptions, MAX_JUMPS_PER_KIND } from '../../generator/index.ts';
import { type EditorRules, lengthRulesOf } from '../core/figures.ts';
import { LengthField } from './length-field.ts';

/** Asks how long a game should take, and with how many snakes and ladders. */
export class GeneratorDialog {
  readonly #length = new LengthField();
  readonly #snakes = numberField(0, MAX_JUMPS_PER_KIND);
  readonly #ladders = numberField(0, MAX_JUMPS_PER_KIND);
  readonly #dialog: Gtk.Dialog;
  #shape = squareShape(0);
  #rules: EditorRules = { players: 1, finish: 'pass' };

  /** Builds the dialog, which passes the chosen options to `generate`. */
  constructor(parent: Gtk.Window, generate: (options: GeneratorOptions) => void) {
    const form = buildForm([
      [tr('_Snakes'), this.#snakes],
      [tr('_Ladders'), this.#ladders],
    ]);
    form.insert_row(0);
    form.attach(this.#length.label, 0, 0, 1, 1);
    form.attach(this.#length.field, 1, 0, 1, 1);
    const about = paragraph(
      tr('A new board replaces this one. To keep your own snakes and ladders, use Tune.'),
      36,
    );
    this.#dialog = buildFormDialog(
      parent,
      tr('Generate a Board'),
      column(14, [about, form]),
      tr('_Generate'),
      () =>
        generate({
          ...this.#shape,
          mean: this.#length.value,
          ...lengthRulesOf(this.#rules),
          snakes: typedValue(this.#snakes),
          ladders: typedValue(this.#ladders),
        }),
    );
  }

  /** Opens the dialog on the last choices, or on those that suit a new side or new players. */
  ask(shape: Shape, rules: EditorRules): void {
    const same = sameShape(shape, this.#shape) && rules.players === this.#rules.players;
    // The first of several players wins sooner than one alone.
    this.#length.offer(
      rules,
      same ? this.#length.value : Math.ceil(goalOf(shape) / 3.4 / rules.players ** 0.3),
    );
    if (!sameShape(shape, this.#shape)) this.#snakes.value = this.#ladders.value = defaultJumpCount(shape);
    [this.#shape, this.#rules] = [shape, rules];
    this.#dialog.present();
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../common/ui/dialogs.ts';
import { buildForm, numberField, typedValue } from '../../common/ui/form.ts';
import { column, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import type { GeneratorOptions } from '../core/generator/generate.ts';
import { MAX_SIDE } from '../core/grid.ts';
import { LEVELS } from '../core/levels.ts';
import { nameLevel } from '../view/wording.ts';

const USUAL_SIDES = [4, 5, 6, 7, 10, 15];

/** Asks for a size, a level and the kind of ends. */
export class NewGameDialog {
  readonly #width = numberField(1, MAX_SIDE);
  readonly #height = numberField(1, MAX_SIDE);
  readonly #level = new Gtk.ComboBoxText();
  readonly #freeEnds = new Gtk.CheckButton({
    label: tr('_Free ends: the start and the goal may be anywhere'),
    useUnderline: true,
  });
  readonly #dialog: Gtk.Dialog;

  /** Builds the dialog, which hands its choices to `start`. */
  constructor(parent: Gtk.Window, start: (options: GeneratorOptions) => void) {
    for (const level of LEVELS) this.#level.append_text(nameLevel(level));
    const sizes = styled(
      Object.assign(
        row(
          0,
          USUAL_SIDES.map((side) => this.#sizeButton(side)),
        ),
        { homogeneous: true },
      ),
      'linked',
    );
    const form = buildForm([
      [tr('_Width'), this.#width],
      [tr('_Height'), this.#height],
      [tr('_Level'), this.#level],
    ]);
    form.halign = Gtk.Align.CENTER;
    this.#dialog = buildFormDialog(
      parent,
      tr('New Game'),
      column(16, [sizes, form, this.#freeEnds]),
      tr('_Start'),
      () =>
        start({
          width: typedValue(this.#width),
          height: typedValue(this.#height),
          level: LEVELS[this.#level.active],
          freeEnds: this.#freeEnds.active,
        }),
    );
  }

  /** Opens the dialog on the last choices, ready for Return. */
  ask({ width, height, level, freeEnds }: GeneratorOptions): void {
    this.#width.value = width;
    this.#height.value = height;
    this.#level.active = LEVELS.indexOf(level);
    this.#freeEnds.active = freeEnds;
    this.#width.grab_focus();
    this.#dialog.present();
  }

  /** Makes a button that fills in a usual size. */
  #sizeButton(side: number): Gtk.Button {
    const button = new Gtk.Button({ label: `${side}×${side}`, focusOnClick: false });
    button.connect('clicked', () => {
      this.#width.value = side;
      this.#height.value = side;
    });
    return button;
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { freshSeed } from '../../../common/platform/seed.ts';
import { buildForm, type Field, numberField } from '../../../common/ui/form.ts';
import { row } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { MAX_BOOK_PUZZLES, PER_PAGE, type PerPage } from '../core/limits.ts';
import type { BookRequest } from '../core/make-book.ts';

const FIRST_SIDE = 6;
const FIRST_COUNTS: Readonly<Record<Level, number>> = { easy: 4, medium: 4, tricky: 4, hard: 0 };

/** Makes a number field that starts on a value. */
function fieldWith(value: number, lowest: number, highest: number): Gtk.SpinButton {
  return Object.assign(numberField(lowest, highest), { value, widthChars: 3, hexpand: true });
}

/** Asks what a booklet should hold, and how many puzzles go on a page. */
export class BookletForm {
  readonly widget: Gtk.Box;
  readonly #width = fieldWith(FIRST_SIDE, 1, MAX_SIDE);
  readonly #height = fieldWith(FIRST_SIDE, 1, MAX_SIDE);
  readonly #counts = LEVELS.map((level) => fieldWith(FIRST_COUNTS[level], 0, MAX_BOOK_PUZZLES));
  readonly #perPage = new Gtk.ComboBoxText({ hexpand: true });
  #seed = freshSeed();

  /** Builds the form, which calls `changed` after each change. */
  constructor(changed: () => void) {
    for (const choice of [tr('Automatic'), ...PER_PAGE.map(String)]) this.#perPage.append_text(choice);
    this.#perPage.active = 0;
    this.#perPage.connect('changed', changed);
    for (const field of [this.#width, this.#height, ...this.#counts]) field.connect('value-changed', changed);
    const again = new Gtk.Button({ label: tr('_New Puzzles'), useUnderline: true });
    again.connect('clicked', () => {
      this.#seed = freshSeed();
      changed();
    });
    const shape = buildForm([
      [tr('_Width'), this.#width],
      [tr('_Height'), this.#height],
      [tr('_On a page'), this.#perPage],
    ]);
    shape.attach(again, 1, 3, 1, 1);
    this.widget = row(18, [shape, buildForm(this.#countFields())]);
  }

  /** The puzzles that are asked for. */
  get request(): BookRequest {
    return {
      size: { width: this.#width.get_value_as_int(), height: this.#height.get_value_as_int() },
      levels: Object.fromEntries(
        LEVELS.map((level, index) => [level, this.#counts[index].get_value_as_int()]),
      ),
      seed: this.#seed,
    };
  }

  /** How many puzzles go on a page, unless that is left to the book. */
  get perPage(): PerPage | undefined {
    return PER_PAGE[this.#perPage.active - 1];
  }

  /** Labels each level's count. A screen reader is also told what is counted. */
  #countFields(): Field[] {
    const labels: Record<Level, string> = {
      easy: tr('_Easy'),
      medium: tr('_Medium'),
      tricky: tr('Tric_ky'),
      hard: tr('Har_d'),
    };
    for (const field of this.#counts)
      field.get_accessible().accessibleDescription = tr('How many puzzles of this level');
    return LEVELS.map((level, index) => [labels[level], this.#counts[index]]);
  }
}

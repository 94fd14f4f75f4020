import Gtk from 'gi://Gtk?version=3.0';
import { type Result, success } from '../../../common/core/result.ts';
import { buildForm } from '../../../common/ui/form.ts';
import { PaperChoice } from '../../../common/ui/paper-choice.ts';
import { column, row } from '../../../common/ui/widgets.ts';
import type { PosterGrid } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { readPreferences } from '../../board/platform/preferences.ts';
import { LOOKS, nameLook } from '../../board/view/looks/palette.ts';
import type { SheetOptions } from '../view/board-pages.ts';
import { INKS } from '../view/inks.ts';
import { SQUARE_POSTERS } from '../view/papers.ts';

/** Makes a list to choose from, which starts on its first entry. */
function listOf(names: readonly string[]): Gtk.ComboBoxText {
  const list = new Gtk.ComboBoxText({ hexpand: true });
  for (const name of names) list.append_text(name);
  list.active = 0;
  return list;
}

/** Makes a check box. */
function checkBox(label: string, active = false): Gtk.CheckButton {
  return new Gtk.CheckButton({ label, active, useUnderline: true });
}

/** Asks how a board is printed. */
export class SheetForm {
  readonly widget: Gtk.Box;
  readonly #paper = new PaperChoice();
  readonly #poster = listOf([
    tr('One sheet'),
    ...SQUARE_POSTERS.map((grid) => tr('Poster of {columns} × {rows}', { ...grid })),
  ]);
  readonly #ink = listOf(INKS.map((ink) => ({ colour: tr('Colour'), line: tr('Black line art') })[ink]));
  readonly #look = listOf(LOOKS.map((look) => nameLook(look).replace('_', '')));
  readonly #heat = checkBox(tr('Heat _map'));
  readonly #kit = checkBox(tr('_Counters and dice'));
  #shownHeat = false;

  /** Builds the form, which calls `changed` after each change. */
  constructor(changed: () => void) {
    this.#look.active = LOOKS.indexOf(readPreferences().look);
    const fields = [this.#paper.widget, this.#poster, this.#ink, this.#look];
    for (const field of fields as Gtk.Widget[]) field.connect('changed', changed);
    for (const box of [this.#heat, this.#kit]) box.connect('toggled', changed);
    this.#ink.connect('changed', () => this.#look.set_sensitive(INKS[this.#ink.active] === 'colour'));
    const form = buildForm([
      [tr('P_aper'), this.#paper.widget],
      [tr('Si_ze'), this.#poster],
      [tr('_Ink'), this.#ink],
      [tr('_Look'), this.#look],
    ]);
    form.rowSpacing = 6;
    this.widget = column(10, [form, row(10, [this.#heat, this.#kit])]);
  }

  /** The choices that hold for every board, or what is wrong with the paper. */
  get options(): Result<SheetOptions, string> {
    const { paper } = this.#paper;
    if (!paper.ok) return paper;
    const poster: PosterGrid | undefined = SQUARE_POSTERS[this.#poster.active - 1];
    return success({
      paper: paper.value,
      poster,
      ink: INKS[this.#ink.active],
      look: LOOKS[this.#look.active],
      kit: this.#kit.active,
    });
  }

  /** Tells whether the squares are shaded by their visits. */
  get withHeat(): boolean {
    return this.#heat.active;
  }

  /** Follows the window's heat map if that has been switched since the last time. Otherwise the choice stays. */
  followHeat(shown: boolean): void {
    if (shown !== this.#shownHeat) this.#heat.active = shown;
    this.#shownHeat = shown;
  }
}

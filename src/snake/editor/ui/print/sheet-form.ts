import Gtk from 'gi://Gtk?version=3.0';
import { freshSeed } from '../../../../common/platform/seed.ts';
import { buildForm } from '../../../../common/ui/form.ts';
import { PaperChoice } from '../../../../common/ui/paper-choice.ts';
import { column, row } from '../../../../common/ui/widgets.ts';
import { MAX_TITLE_LENGTH, type PosterGrid } from '../../../../common/view/paper.ts';
import { tr } from '../../../../common/view/translate.ts';
import { FINISHES, type Finish } from '../../../board/core/rules.ts';
import { readPreferences } from '../../../board/platform/preferences.ts';
import { gameIdentity } from '../../../board/view/identity.ts';
import { LOOKS, nameLook } from '../../../board/view/looks/palette.ts';
import { nameFinish } from '../../../board/view/wording/finish-wording.ts';
import { parseSumChoice } from '../../../generator/index.ts';
import type { SheetOptions } from '../../../paper/index.ts';
import {
  BOARD_PAPERS,
  FRESH_SEEDS,
  INKS,
  SQUARE_POSTERS,
  SUM_KINDS,
  type SumKind,
} from '../../../paper/index.ts';

/** What the editor's window shows, which the form starts from. */
export interface Shown {
  readonly finish: Finish;
  readonly heat: boolean;
}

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

/** Names a kind of sum. */
function nameSums(kind: SumKind): string {
  return { plus: tr('Plus'), minus: tr('Minus'), times: tr('Times'), divide: tr('Divide') }[kind];
}

/** Asks how a board is printed. */
export class SheetForm {
  readonly widget: Gtk.Box;
  readonly #title = new Gtk.Entry({
    text: gameIdentity().title,
    maxLength: MAX_TITLE_LENGTH,
    activatesDefault: true,
  });
  readonly #paper = new PaperChoice(BOARD_PAPERS);
  readonly #poster = listOf([
    tr('One sheet'),
    ...SQUARE_POSTERS.map((grid) => tr('Poster of {columns} × {rows}', { ...grid })),
  ]);
  readonly #ink = listOf(INKS.map((ink) => ({ colour: tr('Colour'), line: tr('Black line art') })[ink]));
  readonly #look = listOf(LOOKS.map((look) => nameLook(look).replace('_', '')));
  readonly #finish = listOf(FINISHES.map(nameFinish));
  readonly #sums = listOf([tr('No sums'), ...SUM_KINDS.map(nameSums)]);
  readonly #otherSums = new Gtk.Button({ label: tr('_Other Sums'), useUnderline: true, sensitive: false });
  readonly #labels = checkBox(tr('La_bels'), true);
  readonly #heat = checkBox(tr('Heat _map'));
  readonly #kit = checkBox(tr('_Counters and a die'));
  #seed = freshSeed() % FRESH_SEEDS;
  #shown: Shown | undefined;

  /** Builds the form, which calls `changed` after each change. */
  constructor(changed: () => void) {
    this.#look.active = LOOKS.indexOf(readPreferences().look);
    const fields = [
      this.#title,
      this.#paper.widget,
      this.#poster,
      this.#ink,
      this.#look,
      this.#finish,
      this.#sums,
    ];
    for (const field of fields as Gtk.Widget[]) field.connect('changed', changed);
    for (const box of [this.#labels, this.#heat, this.#kit]) box.connect('toggled', changed);
    this.#ink.connect('changed', () => this.#look.set_sensitive(INKS[this.#ink.active] === 'colour'));
    this.#sums.connect('changed', () => this.#otherSums.set_sensitive(this.#sums.active > 0));
    this.#otherSums.connect('clicked', () => {
      this.#seed = freshSeed() % FRESH_SEEDS;
      changed();
    });
    const form = buildForm([
      [tr('_Title'), this.#title],
      [tr('P_aper'), this.#paper.widget],
      [tr('Si_ze'), this.#poster],
      [tr('_Ink'), this.#ink],
      [tr('_Look'), this.#look],
      [tr('Fi_nish'), this.#finish],
      [tr('S_ums'), this.#sums],
    ]);
    form.rowSpacing = 6;
    for (const field of fields.slice(0, -1)) form.child_set_property(field, 'width', 2);
    form.attach(this.#otherSums, 2, fields.length - 1, 1, 1);
    this.widget = column(10, [form, row(10, [this.#labels, this.#heat, this.#kit])]);
  }

  /** The choices that hold for every board. */
  get options(): SheetOptions {
    const poster: PosterGrid | undefined = SQUARE_POSTERS[this.#poster.active - 1];
    return {
      title: this.#title.text.trim(),
      paper: this.#paper.paper,
      poster,
      ink: INKS[this.#ink.active],
      look: LOOKS[this.#look.active],
      finish: FINISHES[this.#finish.active],
      sums: parseSumChoice(SUM_KINDS[this.#sums.active - 1] ?? '') ?? undefined,
      seed: this.#seed,
      kit: this.#kit.active,
    };
  }

  /** Tells whether the labels are printed. */
  get withLabels(): boolean {
    return this.#labels.active;
  }

  /** Tells whether the squares are shaded by their visits. */
  get withHeat(): boolean {
    return this.#heat.active;
  }

  /** Takes over what has changed in the editor's window since the last time. All other choices stay. */
  follow(shown: Shown): void {
    if (shown.finish !== this.#shown?.finish) this.#finish.active = FINISHES.indexOf(shown.finish);
    if (shown.heat !== this.#shown?.heat) this.#heat.active = shown.heat;
    this.#shown = shown;
  }
}

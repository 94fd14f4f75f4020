import Gtk from 'gi://Gtk?version=3.0';
import { freshSeed } from '../../../common/platform/seed.ts';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { buildForm } from '../../../common/ui/form.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, panelText, paragraph } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import {
  parseNumbers,
  SUM_KINDS,
  type SumChoice,
  squaresForSums,
  withNewSums,
} from '../../generator/index.ts';
import type { Editor } from '../core/editor.ts';
import { editedGame } from '../core/state.ts';
import { describeSumChoice, describeSumsWritten, labelSumLists, nameSumKind } from '../view/sums-wording.ts';

/** Asks which sums to put on the squares, and shows a few of them while the user chooses. */
export class SumsDialog {
  readonly #kind = new Gtk.ComboBoxText({ hexpand: true });
  readonly #tables = new Gtk.Entry({ text: '2, 5, 10', activatesDefault: true });
  readonly #range = new Gtk.Entry({ text: '1-10', activatesDefault: true });
  readonly #form = buildForm([
    [tr('_Kind'), this.#kind],
    ['', this.#tables],
    ['', this.#range],
  ]);
  readonly #sample = panelText(44);
  readonly #sampleRegion = liveRegion(0, [this.#sample]);
  readonly #dialog: Gtk.Dialog;
  readonly #editor: Editor;

  /** Builds the dialog, which writes the sums into the editor's game as one step. */
  constructor(parent: Gtk.Window, editor: Editor) {
    this.#editor = editor;
    const about = paragraph(
      tr('Each free square gets a sum and its answer. Older sums are replaced, and your own words stay.'),
      44,
    );
    // Room for two lines keeps the dialog from changing its size.
    this.#sample.heightRequest = 40;
    this.#dialog = buildFormDialog(
      parent,
      tr('Sums'),
      column(14, [about, this.#form, this.#sampleRegion]),
      tr('_Fill Squares'),
      () => this.#fill(),
    );
    for (const kind of SUM_KINDS) this.#kind.append_text(nameSumKind(kind));
    this.#kind.active = SUM_KINDS.indexOf('times');
    this.#kind.connect('changed', () => this.#show());
    for (const entry of [this.#tables, this.#range]) entry.connect('changed', () => this.#show());
  }

  /** Opens the dialog on the last choice. */
  ask(): void {
    this.#show();
    this.#tables.grab_focus();
    this.#dialog.present();
  }

  /** Null while a list cannot be read. */
  get #choice(): SumChoice | null {
    const [tables, range] = [parseNumbers(this.#tables.text), parseNumbers(this.#range.text)];
    return tables && range && { kind: SUM_KINDS[this.#kind.active], tables, range };
  }

  /** Replaces the game's sums. */
  #fill(): void {
    const [game, choice] = [editedGame(this.#editor.state), this.#choice];
    if (!choice) return;
    const message = describeSumsWritten(squaresForSums(game).length);
    this.#editor.send({ kind: 'use-game', game: withNewSums(game, choice, freshSeed()), message });
  }

  /** Names the lists for the kind of sum, marks one that cannot be read, and shows what would come of them. */
  #show(): void {
    const labels = labelSumLists(SUM_KINDS[this.#kind.active]);
    [this.#tables, this.#range].forEach((entry, index) => {
      (this.#form.get_child_at(0, index + 1) as Gtk.Label).label = labels[index];
      entry.get_style_context()[parseNumbers(entry.text) ? 'remove_class' : 'add_class']('error');
    });
    const choice = this.#choice;
    const hasRoom = squaresForSums(editedGame(this.#editor.state)).length > 0;
    this.#sample.label = hasRoom
      ? describeSumChoice(choice)
      : tr('No square is free for a sum. Clear some words first.');
    this.#dialog.set_response_sensitive(Gtk.ResponseType.ACCEPT, hasRoom && choice !== null);
    if (this.#dialog.visible) announce(this.#sampleRegion, this.#sample.label);
  }
}

import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { column, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import type { Choice, Offer } from '../core/offer.ts';
import { describeChoice, describeOffer } from '../view/offer-wording.ts';
import { ChoiceCard } from './choice-card.ts';

/** What to do with each answer. */
export interface Answers {
  readonly accept: (choice: Choice) => void;
  /** If given, a further button opens the file with its faults. */
  readonly mend?: () => void;
}

/** Shows how a file can be read, and asks whether to import it. It reads and writes no file. */
export class ImportDialog {
  readonly #dialog: Gtk.Dialog;
  readonly #look: () => Look;
  readonly #question = styled(panelText(50), 'term');
  readonly #row = new Gtk.Box({ spacing: 18, homogeneous: true });
  readonly #mend = new Gtk.Button({
    label: tr('Open with Its _Faults'),
    useUnderline: true,
    noShowAll: true,
  });
  #cards: ChoiceCard[] = [];
  #answers: Answers | null = null;
  #closed: (() => void) | undefined;

  /** Builds the dialog, hidden. `look` is asked whenever a board is drawn. */
  constructor(parent: Gtk.Window, look: () => Look = () => 'classic') {
    const promise = Object.assign(panelText(), { label: tr('The file itself is not changed.'), yalign: 0.5 });
    const footer = new Gtk.Box({ spacing: 12 });
    footer.add(promise);
    footer.add(this.#mend);
    this.#look = look;
    this.#dialog = buildFormDialog(
      parent,
      tr('Import Board'),
      column(10, [this.#question, this.#row, footer]),
      tr('_Import'),
      () => this.#answers?.accept(this.#chosen().choice),
    );
    this.#dialog.connect('hide', () => this.#closed?.());
    this.#mend.connect('clicked', () => {
      this.#dialog.hide();
      this.#answers?.mend?.();
    });
  }

  /** Asks about a file whose offer has at least one choice. The promise is kept when the dialog closes. */
  present(file: Gio.File, offer: Offer, answers: Answers): Promise<void> {
    for (const { widget } of this.#cards) widget.destroy();
    this.#cards = [];
    for (const choice of offer.choices) {
      const card = new ChoiceCard(offer, choice, this.#look, this.#cards[0]);
      card.radio.connect('toggled', () => this.#nameButton());
      this.#cards.push(card);
      this.#row.add(card.widget);
    }
    this.#row.show_all();
    this.#answers = answers;
    this.#mend.visible = answers.mend !== undefined;
    this.#question.label = describeOffer(displayName(file), offer);
    const spoken = offer.choices.length === 1 ? [describeChoice(offer.choices[0])] : [];
    this.#dialog.get_accessible().set_description([this.#question.label, ...spoken].join('\n'));
    this.#nameButton();
    (this.#cards[0].question ?? this.#acceptButton()).grab_focus();
    this.#dialog.present();
    return new Promise((closed) => {
      this.#closed = closed;
    });
  }

  /** Finds the card that is chosen. */
  #chosen(): ChoiceCard {
    return this.#cards.find(({ radio }) => radio.active) ?? this.#cards[0];
  }

  /** Finds the default button. */
  #acceptButton(): Gtk.Button {
    return this.#dialog.get_widget_for_response(Gtk.ResponseType.ACCEPT) as Gtk.Button;
  }

  /** Has the default button say what it will do. */
  #nameButton(): void {
    this.#acceptButton().label = this.#chosen().choice.asWritten ? tr('_Open') : tr('_Import');
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { once, reusable } from '../../../common/ui/dialogs.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, named, paragraph, row, styled } from '../../../common/ui/widgets.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { recordRows, solvedDaysOf } from '../core/records.ts';
import type { RecordStore } from '../platform/record-store.ts';
import { describeSkipped } from '../view/record-wording.ts';
import { RecordsTable } from './records-table.ts';

const STYLE_SHEET = `
  .records-total { padding: 8px 12px; border-radius: 8px; background: alpha(@theme_selected_bg_color, 0.14); }
  .records-figure { font-size: 200%; font-weight: bold; }
`;

/** A large figure over its caption. */
class Total {
  readonly #figure = styled(new Gtk.Label(), 'records-figure');
  readonly #caption = new Gtk.Label();
  readonly widget = styled(column(0, [this.#figure, this.#caption]), 'records-total');

  /** Shows a count, and gives it with its caption as a phrase. */
  show(count: number, caption: string): string {
    this.#figure.label = String(count);
    this.#caption.label = caption;
    return `${count} ${caption}`;
  }
}

/** Shows the games solved and their times, and offers to clear them. */
export class RecordsDialog {
  readonly #store: RecordStore;
  readonly #dialog: Gtk.Dialog;
  readonly #table = new RecordsTable();
  readonly #solved = new Total();
  readonly #unhelped = new Total();
  readonly #dailies = new Total();
  readonly #pages = new Gtk.Stack({ vexpand: true });
  readonly #skipped = styled(paragraph('', 60), 'notice');
  readonly #clear = new Gtk.Button({ label: tr('C_lear Records…'), useUnderline: true, visible: true });
  readonly #close = new Gtk.Button({ label: tr('_Close'), useUnderline: true, visible: true });
  readonly #question = once(() => this.#buildQuestion());

  /** Builds the dialog, still hidden. */
  constructor(parent: Gtk.Window, store: RecordStore) {
    addStyleSheet(STYLE_SHEET);
    this.#store = store;
    this.#dialog = reusable(parent, new Gtk.Dialog({ title: tr('Records'), modal: true, useHeaderBar: 1 }));
    this.#dialog.set_default_size(660, 480);
    const totals = row(12, [this.#solved.widget, this.#unhelped.widget, this.#dailies.widget]);
    totals.homogeneous = true;
    const note = paragraph(
      tr('Only games without help are timed here. Half of them took no longer than the usual time.'),
      80,
    );
    this.#pages.add_named(buildEmptyPage(), 'empty');
    this.#pages.add_named(column(12, [totals, this.#table.widget, note]), 'records');
    const content = Object.assign(column(12, [this.#pages, this.#skipped]), { margin: 18 });
    this.#dialog.get_content_area().add(content);
    content.show_all();
    this.#dialog.add_action_widget(this.#close, Gtk.ResponseType.CLOSE);
    const header = this.#dialog.get_header_bar() as Gtk.HeaderBar;
    header.pack_start(this.#clear);
    header.showCloseButton = false;
    this.#clear.connect('clicked', () => this.#question().present());
  }

  /** Opens the dialog on the records as they now stand. */
  present(): void {
    this.#refresh();
    this.#dialog.present();
  }

  /** Reads the records, and puts the focus on the first of them. */
  #refresh(): void {
    const { wins, faults } = this.#store.read();
    const rows = recordRows(wins);
    const days = solvedDaysOf(wins).size;
    const unhelped = rows.reduce((sum, times) => sum + (times.unhelped?.solved ?? 0), 0);
    const solved = rows.reduce((sum, times) => sum + times.solved, 0);
    const totals = [
      this.#solved.show(solved, trn('puzzle solved', 'puzzles solved', solved)),
      this.#unhelped.show(unhelped, tr('without help')),
      this.#dailies.show(days, trn('daily puzzle', 'daily puzzles', days)),
    ];
    this.#table.show(rows);
    this.#skipped.label = describeSkipped(faults.length);
    this.#skipped.visible = faults.length > 0;
    this.#pages.visibleChildName = solved > 0 ? 'records' : 'empty';
    this.#dialog.get_accessible().set_description(solved > 0 ? totals.join(', ') : tr('No records yet'));
    this.#clear.sensitive = solved > 0;
    if (solved > 0) this.#table.focus();
    else this.#close.grab_focus();
  }

  /** Makes the question that comes before clearing. Return and Escape both keep the records. */
  #buildQuestion(): Gtk.MessageDialog {
    const question = new Gtk.MessageDialog({
      modal: true,
      messageType: Gtk.MessageType.QUESTION,
      text: tr('Clear all records?'),
      secondaryText: tr(
        'Your times, your solved days and your streak will be gone for good. Saved games stay.',
      ),
    });
    reusable(this.#dialog.get_toplevel() as Gtk.Window, question);
    const cancel = question.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
    styled(question.add_button(tr('Clear _Records'), Gtk.ResponseType.ACCEPT), 'destructive-action');
    question.set_default_response(Gtk.ResponseType.CANCEL);
    question.connect('show', () => cancel.grab_focus());
    question.connect('response', (_, response: number) => {
      if (response !== Gtk.ResponseType.ACCEPT) return;
      this.#store.clear();
      this.#refresh();
    });
    return question;
  }
}

/** Makes the page that is shown before the first win. */
function buildEmptyPage(): Gtk.Widget {
  const star = styled(new Gtk.Image({ iconName: 'starred-symbolic', pixelSize: 96 }), 'dim-label');
  const advice = paragraph(tr('Solve a puzzle, and your best and usual times will appear here.'), 40);
  Object.assign(advice, { xalign: 0.5, justify: Gtk.Justification.CENTER, halign: Gtk.Align.CENTER });
  const headline = styled(new Gtk.Label({ label: tr('No records yet') }), 'headline');
  return Object.assign(column(12, [named(star, tr('Records')), headline, advice]), {
    valign: Gtk.Align.CENTER,
  });
}

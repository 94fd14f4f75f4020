import type Gio from 'gi://Gio';
import GObject from 'gi://GObject';
import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import { writeFile } from '../../../common/platform/write-file.ts';
import { buildFileChooser, once } from '../../../common/ui/dialogs.ts';
import { offerName } from '../../../common/ui/offer-name.ts';
import { saveFailureNotice } from '../../../common/ui/save-failure.ts';
import { column, named } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Family } from '../core/state.ts';
import { answerRows, formatAnswers } from '../view/answer-table.ts';
import { nameVerdict, onOneLine } from '../view/question-wording.ts';

const MARKS = { right: '✓ ', wrong: '✗ ', done: '' };

/** Lists who answered what, and saves that as CSV. It is hidden after a game with no cards. */
export class AnswerList {
  readonly widget: Gtk.Box;
  readonly #rows = Gtk.ListStore.new(Array(4).fill(GObject.TYPE_STRING));
  #family: Family | null = null;

  /** Builds an empty list, whose file chooser belongs to `parent`. */
  constructor(parent: Gtk.Window) {
    const list = named(
      new Gtk.TreeView({ model: this.#rows, enableSearch: false, hasTooltip: true }),
      tr('Who answered what'),
    );
    [tr('Player'), tr('Question'), tr('Answer'), tr('Result')].forEach((title, index) => {
      const cell = new Gtk.CellRendererText(
        index < 3 ? { ellipsize: Pango.EllipsizeMode.END, widthChars: index === 1 ? 16 : 9 } : {},
      );
      const part = new Gtk.TreeViewColumn({ title, expand: index === 1, resizable: true });
      part.pack_start(cell, true);
      part.add_attribute(cell, 'text', index);
      list.append_column(part);
    });
    list.connect('query-tooltip', (_, x: number, y: number, byKey: boolean, tooltip: Gtk.Tooltip) => {
      const [found, , , , , at] = list.get_tooltip_context(x, y, byKey);
      if (found && at)
        tooltip.set_text(
          [0, 1, 2]
            .map((part) => this.#rows.get_value(at, part))
            .join('\n')
            .trim(),
        );
      return found;
    });
    const scroller = new Gtk.ScrolledWindow({
      child: list,
      shadowType: Gtk.ShadowType.IN,
      minContentWidth: 440,
      minContentHeight: 170,
      vexpand: true,
    });
    const chooser = once(() => buildFileChooser(parent, 'save', tr('Save Answers'), save));
    /** Asks where to save. */
    const choose = (): void => offerName(chooser(), tr('answers.csv'), null);
    const fail = saveFailureNotice(parent, choose);
    /** Writes the file, or says why not. */
    const save = (file: Gio.File): void => {
      const reason = this.#family && writeFile(file, formatAnswers(this.#family));
      if (reason) fail(file, reason);
    };
    const button = new Gtk.Button({ label: tr('_Save as CSV…'), useUnderline: true, halign: Gtk.Align.END });
    button.connect('clicked', choose);
    this.widget = column(6, [scroller, button]);
    this.widget.show_all();
    this.widget.noShowAll = true;
  }

  /** Lists a game's answers. A wrong number that was typed stands beside its verdict. */
  show(family: Family): void {
    this.#family = family;
    this.widget.visible = family.answers.length > 0;
    this.#rows.clear();
    for (const { player, question, answer, typed, verdict } of answerRows(family)) {
      const result = `${MARKS[verdict]}${nameVerdict(verdict)}${typed && verdict === 'wrong' ? ` (${typed})` : ''}`;
      this.#rows.set(this.#rows.append(), [0, 1, 2, 3], [player, question, answer, result].map(onOneLine));
    }
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { PaperChoice } from '../../../common/ui/paper-choice.ts';
import { PaperDialog } from '../../../common/ui/paper-dialog.ts';
import { column } from '../../../common/ui/widgets.ts';
import { MAX_TITLE_LENGTH, type Page, type Paper } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import { LEVELS } from '../../puzzle/core/levels.ts';
import { KeptBook } from '../core/kept-book.ts';
import { isBookLength, MAX_BOOK_PUZZLES, MAX_GUTTER, PER_PAGE, totalOf } from '../core/limits.ts';
import { bookPages } from '../view/book-pages.ts';
import type { BookStyle } from '../view/book-style.ts';
import { describeBookFault } from '../view/book-wording.ts';
import { outlinesOfParts } from '../view/outlines.ts';
import { findLackOfRoom, findMisfit, findWideGutter } from '../view/room.ts';
import { LevelsForm } from './levels-form.ts';

type Pages = Result<readonly Page[], string>;

/** Makes a sentence of the reason why there is no booklet. */
function noBooklet(reason: string): Pages {
  return failure(tr('This booklet cannot be made: {reason}.', { reason }));
}

/** Previews, prints and saves a booklet of new puzzles. */
export class BookletDialog {
  readonly #dialog: PaperDialog;
  readonly #levels = new LevelsForm(() => this.#dialog.refresh());
  readonly #title = new Gtk.Entry({
    hexpand: true,
    maxLength: MAX_TITLE_LENGTH,
    placeholderText: tr('Signpost puzzles'),
  });
  readonly #author = new Gtk.Entry({ maxLength: MAX_TITLE_LENGTH });
  readonly #paper = new PaperChoice();
  readonly #perPage = new Gtk.ComboBoxText();
  readonly #gutter = numberField(0, MAX_GUTTER);
  readonly #qr = new Gtk.CheckButton({ label: tr('_QR code, to play on a phone'), useUnderline: true });
  readonly #book = new KeptBook();
  #seed = freshSeed();

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window) {
    for (const choice of [tr('Automatic'), ...PER_PAGE.map(String)]) this.#perPage.append_text(choice);
    this.#perPage.active = 0;
    this.#gutter.tooltipText = tr(
      'More margin at the spine, for a book that is printed on both sides and bound',
    );
    const again = new Gtk.Button({ label: tr('_New Puzzles'), useUnderline: true });
    this.#levels.widget.attach(again, 1, LEVELS.length + 1, 2, 1);
    const look = buildForm([
      [tr('_Title'), this.#title],
      [tr('A_uthor'), this.#author],
      [tr('P_aper'), this.#paper.widget],
      [tr('_On a page'), this.#perPage],
      [tr('_Gutter (mm)'), this.#gutter],
    ]);
    look.rowSpacing = 4;
    this.#dialog = new PaperDialog(parent, {
      title: tr('Booklet'),
      form: column(8, [this.#levels.widget, new Gtk.Separator(), look, this.#qr]),
      fileName: tr('signpost-booklet.pdf'),
      makePages: () => this.#makePages(),
    });
    for (const field of [this.#title, this.#author, this.#paper.widget, this.#perPage] as Gtk.Widget[])
      field.connect('changed', () => this.#dialog.refresh());
    this.#gutter.connect('value-changed', () => this.#dialog.refresh());
    this.#qr.connect('toggled', () => this.#dialog.refresh());
    again.connect('clicked', () => {
      this.#seed = freshSeed();
      this.#dialog.refresh();
    });
  }

  /** Opens the dialog on the last choices. */
  present(): void {
    this.#dialog.present();
  }

  /** Reads how the booklet should look. With no gutter, its pages are not mirrored. */
  #styleOn(paper: Paper): BookStyle {
    return {
      paper,
      title: this.#title.text,
      author: this.#author.text,
      perPage: PER_PAGE[this.#perPage.active - 1],
      gutter: this.#gutter.value || undefined,
      qr: this.#qr.active,
    };
  }

  /** Lays the booklet out. Its puzzles are made anew only if others are asked for. */
  *#makePages(): Task<Pages> {
    const [{ paper }, { parts }] = [this.#paper, this.#levels];
    if (!paper.ok) return paper;
    if (!parts.ok) return noBooklet(parts.error);
    if (!isBookLength(totalOf(parts.value)))
      return noBooklet(tr('a book holds from 1 to {limit} puzzles', { limit: MAX_BOOK_PUZZLES }));
    const style = this.#styleOn(paper.value);
    const lack = findWideGutter(style) ?? findLackOfRoom(outlinesOfParts(parts.value, style), style);
    if (lack) return noBooklet(lack);
    const book = yield* this.#book.make({ parts: parts.value, seed: this.#seed });
    if (!book.ok) return noBooklet(describeBookFault(book.error));
    const misfit = findMisfit(book.value, style);
    return misfit ? noBooklet(misfit) : success(bookPages(book.value, style));
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { buildForm } from '../../../common/ui/form.ts';
import { PaperChoice } from '../../../common/ui/paper-choice.ts';
import { PaperDialog } from '../../../common/ui/paper-dialog.ts';
import { column } from '../../../common/ui/widgets.ts';
import { MAX_TITLE_LENGTH, PAPERS, type Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Play } from '../../play/core/play.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { describeKind } from '../../puzzle/view/play-wording.ts';
import { KeptBook } from '../core/kept-book.ts';
import { MAX_BOOK_PUZZLES } from '../core/limits.ts';
import { totalOf } from '../core/make-book.ts';
import { bookPages } from '../view/book-pages.ts';
import { describeBookFault } from '../view/book-wording.ts';
import { paperPuzzle } from '../view/paper-art.ts';
import { puzzlePage } from '../view/puzzle-page.ts';
import { findLackOfRoom } from '../view/room.ts';
import { BookletForm } from './booklet-form.ts';

/** The game in the window, and its level if that is known yet. */
interface ShownGame {
  readonly play: Play;
  readonly level: Level | null;
}

type Pages = Result<readonly Page[], string>;

/** Makes a choice of what to print. */
function choice(label: string, group?: Gtk.RadioButton): Gtk.RadioButton {
  const button = new Gtk.RadioButton({ label, useUnderline: true });
  if (group) button.join_group(group);
  return button;
}

/** Makes a sentence of the reason why there is no booklet. */
function noBooklet(reason: string): Pages {
  return failure(tr('This booklet cannot be made: {reason}.', { reason }));
}

/** Previews, prints and saves the puzzle, the game or a booklet. */
export class PrintDialog {
  readonly #shown: () => ShownGame;
  readonly #dialog: PaperDialog;
  readonly #puzzle = choice(tr('This pu_zzle, untouched'));
  readonly #game = choice(tr('This _game as it stands'), this.#puzzle);
  readonly #booklet = choice(tr('A _booklet of new puzzles, with answers'), this.#puzzle);
  readonly #bookletForm = new BookletForm(() => this.#dialog.refresh());
  readonly #title = new Gtk.Entry({ hexpand: true, maxLength: MAX_TITLE_LENGTH });
  readonly #paper = new PaperChoice(PAPERS);
  readonly #book = new KeptBook();

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, shown: () => ShownGame) {
    this.#shown = shown;
    const choices = [this.#puzzle, this.#game, this.#booklet];
    const sheet = buildForm([
      [tr('_Title'), this.#title],
      [tr('P_aper'), this.#paper.widget],
    ]);
    this.#dialog = new PaperDialog(parent, {
      title: tr('Print'),
      form: column(14, [column(4, choices), this.#bookletForm.widget, new Gtk.Separator(), sheet]),
      fileName: () => (this.#booklet.active ? tr('signpost-booklet.pdf') : 'signpost.pdf'),
      makePages: () => this.#makePages(),
    });
    for (const button of choices) button.connect('toggled', () => this.#update());
    this.#title.connect('changed', () => this.#update());
    this.#paper.widget.connect('changed', () => this.#update());
    this.#update();
  }

  /** Opens the dialog on the last choices. */
  present(): void {
    this.#dialog.present();
  }

  /** Makes the form and the preview follow the choices. */
  #update(): void {
    this.#bookletForm.widget.sensitive = this.#booklet.active;
    this.#title.placeholderText = this.#booklet.active ? tr('Signpost puzzles') : '';
    this.#dialog.refresh();
  }

  /** Makes the pages of what is chosen. */
  *#makePages(): Task<Pages> {
    if (this.#booklet.active) return yield* this.#bookletPages();
    const { play, level } = this.#shown();
    const artwork = paperPuzzle(play.puzzle, this.#game.active ? play.position : undefined);
    const footer = describeKind({ ...play, level });
    return success([puzzlePage(artwork, this.#paper.paper, { title: this.#title.text.trim(), footer })]);
  }

  /** Lays a booklet out. Its puzzles are made anew only if others are asked for. */
  *#bookletPages(): Task<Pages> {
    const { request, perPage } = this.#bookletForm;
    const style = { title: this.#title.text, paper: this.#paper.paper, perPage };
    const total = totalOf(request.levels);
    if (total < 1 || total > MAX_BOOK_PUZZLES)
      return noBooklet(tr('a book holds from 1 to {limit} puzzles', { limit: MAX_BOOK_PUZZLES }));
    const lack = findLackOfRoom(new Array<Grid>(total).fill(request.size), style);
    if (lack) return noBooklet(lack);
    const book = yield* this.#book.make(request);
    return book.ok ? success(bookPages(book.value, style)) : noBooklet(describeBookFault(book.error));
  }
}

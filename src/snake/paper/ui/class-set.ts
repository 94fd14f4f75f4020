import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { buildFileChooser, buildNotice, once, showUnopened } from '../../../common/ui/dialogs.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, panelText, row } from '../../../common/ui/widgets.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import { BoardOpener } from '../../import/ui/board-opener.ts';
import type { NamedGame } from '../view/board-pages.ts';

/** The further boards that are printed after the edited one. */
export class ClassSet {
  readonly #add = new Gtk.Button({ label: tr('A_dd Boards…'), useUnderline: true });
  readonly #clear = new Gtk.Button({ label: tr('_Remove Them'), useUnderline: true, sensitive: false });
  readonly #count = panelText(20);
  readonly #region = liveRegion(0, [this.#count]);
  readonly widget = column(6, [row(6, [this.#add, this.#clear]), this.#region]);
  readonly #notice = once(() => buildNotice(this.#window, ''));
  readonly #chooser = once(() => this.#buildChooser());
  readonly #opener = new BoardOpener({
    window: () => this.#window,
    notice: this.#notice,
    use: (game, file, warning) => this.#take(game, file, warning),
  });
  readonly #changed: () => void;
  #boards: readonly NamedGame[] = [];

  /** Builds the buttons, which call `changed` after each change. */
  constructor(changed: () => void) {
    this.#changed = changed;
    this.#count.label = this.#describe();
    this.#add.connect('clicked', () => this.#chooser().present());
    this.#clear.connect('clicked', () => {
      this.#add.grab_focus();
      this.#set([]);
    });
  }

  /** The boards, in the order in which they were added. */
  get boards(): readonly NamedGame[] {
    return this.#boards;
  }

  /** The dialog that holds the buttons. */
  get #window(): Gtk.Window {
    return this.widget.get_toplevel() as Gtk.Window;
  }

  /** Builds a chooser of several files. */
  #buildChooser(): Gtk.FileChooserDialog {
    const chooser = buildFileChooser(this.#window, 'open', tr('Add Boards to the Class Set'), (file) =>
      this.#opener.open(file),
    );
    chooser.selectMultiple = true;
    return chooser;
  }

  /** Adds a file's game, unless the words beside it cannot be read, since it would print without them. */
  #take(game: Game, file: Gio.File, warning?: string): void {
    if (warning) showUnopened(this.#notice(), file, [{ message: warning }]);
    else this.#set([...this.#boards, { game, name: displayName(file) }]);
  }

  /** Replaces the boards, and says how many there are. */
  #set(boards: readonly NamedGame[]): void {
    this.#boards = boards;
    this.#clear.sensitive = boards.length > 0;
    this.#count.label = this.#describe();
    announce(this.#region, this.#count.label);
    this.#changed();
  }

  /** Counts the boards, or says what they are for. */
  #describe(): string {
    return this.#boards.length === 0
      ? tr('Further boards make a class set.')
      : trn('With {count} further board.', 'With {count} further boards.', this.#boards.length);
  }
}

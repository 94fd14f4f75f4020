import Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { textOf } from '../../../common/platform/own-files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { buildFileChooser, buildNotice, once, showNotice, showUnopened } from '../../../common/ui/dialogs.ts';
import { saveFailureNotice } from '../../../common/ui/save-failure.ts';
import { listComplaints } from '../../../common/view/complaint.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { asDaily, today } from '../../daily/index.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import { formatLink } from '../../puzzle/core/formats/link.ts';
import { formatSave } from '../../puzzle/core/formats/save.ts';
import { looksLikeTathamSave } from '../../puzzle/core/formats/tatham-save.ts';
import { formatTypedGrid } from '../../puzzle/core/formats/typed-grid.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { type FirstGame, firstOf, gamesInFile, gamesInText } from '../../puzzle/platform/load-puzzles.ts';
import type { PlayController } from './play-controller.ts';
import type { SidePanel } from './side-panel.ts';

/** Opens, saves, copies and pastes games. A failure changes nothing. */
export class ImportExport {
  readonly #window: Gtk.Window;
  readonly #controller: PlayController;
  readonly #panel: SidePanel;
  readonly #start: (game: FirstGame) => void;
  readonly #problem = once(() => buildNotice(this.#window, ''));
  readonly #opener = once(() =>
    buildFileChooser(this.#window, 'open', tr('Open Puzzle'), (file) => this.open(file)),
  );
  readonly #saver = once(() =>
    buildFileChooser(this.#window, 'save', tr('Save Game'), (file) => this.#save(file)),
  );
  readonly #showFailure: (file: Gio.File, reason: string) => void;
  #closed = false;

  /** `start` is called with each game that is opened, pasted or dropped. */
  constructor(
    window: Gtk.Window,
    controller: PlayController,
    panel: SidePanel,
    start: (game: FirstGame) => void,
  ) {
    this.#window = window;
    this.#controller = controller;
    this.#panel = panel;
    this.#start = start;
    this.#showFailure = saveFailureNotice(window, () => this.askToSave());
    window.connect('unmap', () => {
      this.#closed = true;
    });
  }

  /** Asks for a file to open. */
  askToOpen(): void {
    this.#opener().present();
  }

  /** Asks where to save a copy of the game. */
  askToSave(): void {
    this.#saver().set_current_name(`${tr('game')}.signpost`);
    this.#saver().present();
  }

  /** Starts the game in a file. */
  open(file: Gio.File): void {
    const game = firstOf(gamesInFile(file));
    if (game.ok) this.#begin(game.value);
    else showUnopened(this.#problem(), file, [game.error]);
  }

  /** Starts the puzzle in a text or a link that was dropped. */
  openDropped(text: string): void {
    this.#openText(text, tr('What you dropped holds no puzzle'));
  }

  /** Puts the puzzle's ID on the clipboard. */
  copyId(): void {
    this.#copy(formatId, tr('The game ID is on the clipboard.'));
  }

  /** Puts a link on the clipboard that opens the puzzle on Tatham's web page. */
  copyLink(): void {
    this.#copy(formatLink, tr("A link to this puzzle on Simon Tatham's web page is on the clipboard."));
  }

  /** Puts the puzzle on the clipboard as a typed grid. */
  copyGrid(): void {
    this.#copy(formatTypedGrid, tr('The grid is on the clipboard, as text.'));
  }

  /** Starts the puzzle on the clipboard, unless the window closes before its owner answers. */
  paste(): void {
    this.#clipboard().request_text((_, text) => {
      if (!this.#closed) this.#openText(text ?? '', tr('The clipboard holds no puzzle'));
    });
  }

  /** Starts the puzzle in a text, or says under `headline` why there is none. */
  #openText(text: string, headline: string): void {
    const game = firstOf(gamesInText(text));
    if (game.ok) this.#begin(game.value);
    else showNotice(this.#problem(), headline, listComplaints([game.error]));
  }

  /** Starts a game that was read. One that was shared is first compared with the dailies. */
  #begin(game: FirstGame): void {
    if (!game.days) this.#start(game);
    else
      this.#panel.generating.run(tr('Making a puzzle…'), asDaily(game.record, game.days, today()), (record) =>
        this.#start({ ...game, record }),
      );
  }

  /** Puts the puzzle on the clipboard in some format, and says so. */
  #copy(format: (puzzle: Puzzle) => string, news: string): void {
    this.#clipboard().set_text(format(this.#controller.play.puzzle), -1);
    this.#panel.say(news);
  }

  /** This is the clipboard of Ctrl+C and Ctrl+V, not the mouse's selection. */
  #clipboard(): Gtk.Clipboard {
    return this.#window.get_clipboard(Gdk.Atom.intern('CLIPBOARD', false));
  }

  /** Writes a copy of the game, but never over one of Tatham's saves. */
  #save(file: Gio.File): void {
    const name = quote(displayName(file));
    const reason = looksLikeTathamSave(textOf(file) ?? '')
      ? tr("It is a save of Tatham's program, which could no longer read it. Choose another name.")
      : writeFile(file, formatSave(this.#controller.game.snapshot));
    if (reason) this.#showFailure(file, reason);
    else this.#panel.say(tr('Saved as {name}.', { name }));
  }
}

import Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../common/platform/files.ts';
import { textOf } from '../../common/platform/own-files.ts';
import { writeFile } from '../../common/platform/write-file.ts';
import { buildFileChooser, buildNotice, once, showNotice } from '../../common/ui/dialogs.ts';
import { printArtwork } from '../../common/ui/print.ts';
import { listComplaints } from '../../common/view/complaint.ts';
import { quote } from '../../common/view/quote.ts';
import { tr } from '../../common/view/translate.ts';
import { formatId } from '../core/formats/game-id.ts';
import type { GameRecord } from '../core/formats/record.ts';
import { formatSave } from '../core/formats/save.ts';
import { looksLikeTathamSave } from '../core/formats/tatham-save.ts';
import { firstOf, gamesInFile, gamesInText, type LoadedGame } from '../platform/load-puzzles.ts';
import { puzzleArtwork } from '../view/puzzle-art.ts';
import type { Play } from './play.ts';
import type { SidePanel } from './side-panel.ts';

/** Carries games in and out of a window: files, the clipboard and the printer. A failure changes nothing. */
export class Exchange {
  readonly #window: Gtk.Window;
  readonly #play: Play;
  readonly #panel: SidePanel;
  readonly #begin: (record: GameRecord) => void;
  readonly #problem = once(() => buildNotice(this.#window, ''));
  readonly #opener = once(() =>
    buildFileChooser(this.#window, 'open', tr('Open Puzzle'), (file) => this.open(file)),
  );
  readonly #saver = once(() =>
    buildFileChooser(this.#window, 'save', tr('Save Game'), (file) => this.#save(file)),
  );

  /** Takes the way to start a game that has come in. */
  constructor(window: Gtk.Window, play: Play, panel: SidePanel, begin: (record: GameRecord) => void) {
    this.#window = window;
    this.#play = play;
    this.#panel = panel;
    this.#begin = begin;
  }

  /** Asks for a file to open. */
  askToOpen(): void {
    this.#opener().present();
  }

  /** Asks where to save a copy of the game. */
  askToSave(): void {
    this.#saver().set_current_name('signpost.json');
    this.#saver().present();
  }

  /** Starts the game in a file. */
  open(file: Gio.File): void {
    this.#receive(gamesInFile(file), tr('{name} cannot be opened', { name: quote(displayName(file)) }));
  }

  /** Puts the puzzle's ID on the clipboard. */
  copy(): void {
    this.#clipboard().set_text(formatId(this.#play.puzzle), -1);
    this.#panel.say(tr('The game ID is on the clipboard.'));
  }

  /** Starts the puzzle on the clipboard. */
  paste(): void {
    this.#clipboard().request_text((_, text) =>
      this.#receive(gamesInText(text ?? ''), tr('The clipboard holds no puzzle')),
    );
  }

  /** Prints the board as it stands. */
  print(): void {
    const reason = printArtwork(this.#window, puzzleArtwork(this.#play.scene));
    if (reason) showNotice(this.#problem(), tr('Printing failed'), reason);
  }

  /** Gives the clipboard of Ctrl+C and Ctrl+V. */
  #clipboard(): Gtk.Clipboard {
    return this.#window.get_clipboard(Gdk.Atom.intern('CLIPBOARD', false));
  }

  /** Starts the first of some games, or says under a headline why not. */
  #receive(games: Iterable<LoadedGame>, headline: string): void {
    const game = firstOf(games);
    if (game.ok) this.#begin(game.value);
    else showNotice(this.#problem(), headline, listComplaints([game.error]));
  }

  /** Writes a copy of the game, but never over one of Tatham's saves. */
  #save(file: Gio.File): void {
    const name = quote(displayName(file));
    const reason = looksLikeTathamSave(textOf(file) ?? '')
      ? tr("It is a save of Tatham's program, which could no longer read it. Choose another name.")
      : writeFile(file, formatSave(this.#play.game.snapshot));
    if (reason) showNotice(this.#problem(), tr('{name} cannot be saved', { name }), reason);
    else this.#panel.say(tr('Saved as {name}.', { name }));
  }
}

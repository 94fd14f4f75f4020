import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { isSameFile } from '../../../common/platform/same-file.ts';
import { buildFileChooser, buildNotice, once, showUnopened } from '../../../common/ui/dialogs.ts';
import { offerName } from '../../../common/ui/offer-name.ts';
import { saveFailureNotice } from '../../../common/ui/save-failure.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { wordsOf } from '../../board/core/game.ts';
import { loadWords, saveWords } from '../../board/platform/label-file.ts';
import type { Editor } from '../core/editor.ts';
import { editedGame } from '../core/state.ts';
import type { EditorFiles } from './editor-files.ts';

/** Import Words and Export Words: the squares' texts and answers as a list, or as a spreadsheet's CSV. */
export class WordsFiles {
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #files: EditorFiles;
  readonly #say: (message: string) => void;
  readonly #showFailure: (file: Gio.File, reason: string) => void;
  readonly #notice = once(() => buildNotice(this.#window, ''));
  readonly #importChooser = once(() =>
    buildFileChooser(this.#window, 'open', tr('Import Words from a List or a CSV File'), (file) =>
      this.#import(file),
    ),
  );
  readonly #exportChooser = once(() =>
    buildFileChooser(this.#window, 'save', tr('Export Words as a CSV File'), (file) => this.#export(file)),
  );

  /** `say` is given the message that a file has been written. */
  constructor(window: Gtk.Window, editor: Editor, files: EditorFiles, say: (message: string) => void) {
    this.#window = window;
    this.#editor = editor;
    this.#files = files;
    this.#say = say;
    this.#showFailure = saveFailureNotice(window, () => this.askToExport());
  }

  /** Asks for a file whose words replace the game's. */
  askToImport(): void {
    this.#importChooser().present();
  }

  /** Asks where to write the words. */
  askToExport(): void {
    offerName(this.#exportChooser(), `${this.#files.stem}.csv`, this.#files.file);
  }

  /** Takes a file's words as one step. A file with a fault changes nothing. */
  #import(file: Gio.File): void {
    const loaded = loadWords(file, editedGame(this.#editor.state));
    if (loaded.ok) {
      const { size } = wordsOf(loaded.value, 'text');
      const message = trn('{count} square now has words.', '{count} squares now have words.', size);
      this.#editor.send({ kind: 'use-game', game: loaded.value, message });
    } else showUnopened(this.#notice(), file, loaded.error);
  }

  /** Writes the words, and says how that went. */
  #export(file: Gio.File): void {
    const own = this.#files.file;
    const reason =
      own && isSameFile(own, file)
        ? tr('it is the board’s own file')
        : saveWords(file, editedGame(this.#editor.state));
    if (reason) this.#showFailure(file, reason);
    else this.#say(tr('The words are saved as {name}.', { name: quote(displayName(file)) }));
  }
}

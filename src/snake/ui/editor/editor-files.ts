import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { etagOf } from '../../../common/platform/own-files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { buildFileChooser, buildNotice, once, showNotice, showUnopened } from '../../../common/ui/dialogs.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../core/board-file.ts';
import type { Editor } from '../../core/editor/editor.ts';
import { draftOf, isSaved } from '../../core/editor/state.ts';
import { type BoardDocument, isRegularFile, loadDocument } from '../../platform/document.ts';
import { buildBoardChooser } from '../board-chooser.ts';
import { buildDiscardQuestion, buildOverwriteQuestion } from './questions.ts';

/** Opens and saves the editor's board, and asks before unsaved changes would be lost. */
export class EditorFiles {
  readonly errorDialog = once(() => buildNotice(this.#window, ''));
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #onOpened: (complaints: readonly Complaint[]) => void;
  readonly #discardDialog = once(() =>
    buildDiscardQuestion(this.#window, {
      discard: () => this.#pending?.(),
      save: () => this.save(this.#pending),
    }),
  );
  readonly #overwriteDialog = once(() =>
    buildOverwriteQuestion(this.#window, {
      overwrite: () => this.#file && this.#write(this.#file),
      saveAs: () => this.saveAs(this.#pending),
    }),
  );
  readonly #openDialog = once(() => buildBoardChooser(this.#window, (file) => this.open(file)));
  readonly #saveDialog = once(() =>
    buildFileChooser(this.#window, 'save', tr('Save Board'), (file) => this.#write(file)),
  );
  #file: Gio.File | null = null;
  /** The file's tag when it was last read or written here. */
  #etag: string | null = null;
  /** False if part of the file could not be read: then it is overwritten only after asking. */
  #fullyRead = true;
  /** The action that waits for the board to be saved or discarded. */
  #pending: (() => void) | null = null;

  /** `onOpened` is called for each document that is opened, with the complaints about its file. */
  constructor(window: Gtk.Window, editor: Editor, onOpened: (complaints: readonly Complaint[]) => void) {
    this.#window = window;
    this.#editor = editor;
    this.#onOpened = onOpened;
  }

  /** The file that the board belongs in, if it has one. */
  get file(): Gio.File | null {
    return this.#file;
  }

  /** The board's name, for a title. */
  get name(): string {
    return this.#file ? printable(displayName(this.#file)) : tr('New board');
  }

  /** Replaces the board and its history with a document, without asking. */
  load({ board, file, etag, complaints, fullyRead }: BoardDocument): void {
    this.#etag = etag;
    this.#file = file;
    this.#fullyRead = fullyRead;
    this.#editor.send({ kind: 'open', board });
    this.#onOpened(complaints);
  }

  /** Asks for a file to open. */
  chooseAndOpen(): void {
    this.#openDialog().present();
  }

  /** Opens a file in place of the present board; one that cannot be read changes nothing. */
  open(file: Gio.File): void {
    if (!this.#read(file)) return;
    // The answer may be to save into this very file, so it is read again afterwards.
    this.confirmDiscard(() => {
      const opened = this.#read(file);
      if (opened) this.load(opened);
    });
  }

  /** Saves to the board's own file, or asks for one. `afterwards` runs only if the board is saved. */
  save(afterwards: (() => void) | null = null): void {
    const file = this.#file;
    const etag = file && etagOf(file);
    this.#pending = afterwards;
    if (!file || !this.#fullyRead || (etag !== null && !isRegularFile(file))) this.saveAs(afterwards);
    else if (etag !== null && etag !== this.#etag) this.#overwriteDialog().present();
    else this.#write(file);
  }

  /** Asks for a file, and saves to it. `afterwards` runs only if the board is saved. */
  saveAs(afterwards: (() => void) | null = null): void {
    this.#pending = afterwards;
    const folder = this.#file?.get_parent();
    if (folder?.is_native() && folder.query_exists(null)) this.#saveDialog().set_current_folder_file(folder);
    this.#saveDialog().set_current_name(this.#file ? displayName(this.#file) : 'board.txt');
    this.#saveDialog().present();
  }

  /** Runs an action that drops the board; if there are unsaved changes, only after Save or Discard. */
  confirmDiscard(action: () => void): void {
    this.#pending = action;
    if (isSaved(this.#editor.state)) action();
    else this.#discardDialog().present();
  }

  /** Reads a file, or says why it cannot and gives null. */
  #read(file: Gio.File): BoardDocument | null {
    const loaded = loadDocument(file);
    if (!loaded.ok) showUnopened(this.errorDialog(), file, loaded.error);
    return loaded.ok ? loaded.value : null;
  }

  /** Writes the board, atomically. */
  #write(file: Gio.File): void {
    const name = displayName(file);
    const reason = writeFile(file, formatBoard(draftOf(this.#editor.state)));
    if (reason) {
      showNotice(this.errorDialog(), tr('{name} cannot be saved', { name: quote(name) }), reason);
      return;
    }
    this.#file = file;
    this.#etag = etagOf(file);
    this.#fullyRead = true;
    this.#editor.send({ kind: 'mark-saved', name });
    this.#pending?.();
  }
}

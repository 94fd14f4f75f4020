import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { etagOf } from '../../../common/platform/own-files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { buildFileChooser, buildNotice, once, showNotice, showUnopened } from '../../../common/ui/dialogs.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../core/board-file.ts';
import type { Editor } from '../../core/editor/editor.ts';
import { isSaved, labelsOf } from '../../core/editor/state.ts';
import { type BoardDocument, isRegularFile, loadDocument } from '../../platform/document.ts';
import { labelFileOf } from '../../platform/label-file.ts';
import {
  type LabelsBeside,
  labelsSavedBeside,
  planLabelsSave,
  writeLabelsBeside,
} from '../../platform/labels-beside.ts';
import { buildBoardChooser } from '../board-chooser.ts';
import { buildDiscardQuestion, buildLabelsQuestion, buildOverwriteQuestion } from './questions.ts';

/** Opens and saves the editor's board and labels, and asks before anything would be lost. */
export class EditorFiles {
  readonly #errorDialog = once(() => buildNotice(this.#window, ''));
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #onOpened: (opened: BoardDocument) => void;
  readonly #discardDialog = once(() =>
    buildDiscardQuestion(this.#window, {
      discard: () => this.#pending?.(),
      save: () => this.save(this.#pending),
    }),
  );
  readonly #overwriteDialog = once(() =>
    buildOverwriteQuestion(this.#window, {
      overwrite: () => this.#file && this.#saveTo(this.#file),
      saveAs: () => this.saveAs(this.#pending),
    }),
  );
  readonly #labelsDialog = once(() =>
    buildLabelsQuestion(this.#window, {
      overwrite: () => this.#askedAbout && this.#write(this.#askedAbout, true),
      saveAs: () => this.saveAs(this.#pending),
    }),
  );
  readonly #openDialog = once(() => buildBoardChooser(this.#window, (file) => this.open(file)));
  readonly #saveDialog = once(() =>
    buildFileChooser(this.#window, 'save', tr('Save Board'), (file) => this.#saveTo(file)),
  );
  #file: Gio.File | null = null;
  /** The file's tag when it was last read or written here. */
  #etag: string | null = null;
  /** False if part of the file could not be read: then it is overwritten only after asking. */
  #fullyRead = true;
  #beside: LabelsBeside | null = null;
  /** The board's file that waits for the answer about its labels file. */
  #askedAbout: Gio.File | null = null;
  /** The action that waits for the board to be saved or discarded. */
  #pending: (() => void) | null = null;

  /** `onOpened` is called for each document that is opened. */
  constructor(window: Gtk.Window, editor: Editor, onOpened: (opened: BoardDocument) => void) {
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

  /** The start of the names that are offered for the board's pictures. */
  get stem(): string {
    return this.#file ? displayName(this.#file).replace(/\.\w+$/, '') : 'board';
  }

  /** Replaces the board and its history with a document, without asking. */
  load(opened: BoardDocument): void {
    const { board, file, etag, beside, fullyRead } = opened;
    this.#beside = beside;
    this.#etag = etag;
    this.#file = file;
    this.#fullyRead = fullyRead;
    this.#editor.send({ kind: 'open', board, labels: beside?.labels });
    this.#onOpened(opened);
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
    else this.#saveTo(file);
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
    if (!loaded.ok) showUnopened(this.#errorDialog(), file, loaded.error);
    return loaded.ok ? loaded.value : null;
  }

  /** Saves to a file, but asks first if the labels file beside it holds what was never shown here. */
  #saveTo(file: Gio.File): void {
    const plan = planLabelsSave(this.#beside, file, labelsOf(this.#editor.state));
    if (plan !== 'ask') {
      this.#write(file, plan === 'write');
      return;
    }
    this.#askedAbout = file;
    const name = quote(displayName(labelFileOf(file)));
    this.#labelsDialog().text = tr('{name} holds other labels', { name });
    this.#labelsDialog().present();
  }

  /** Writes the board, and then its labels if asked to, each atomically. It counts as saved only if both are. */
  #write(file: Gio.File, withLabels: boolean): void {
    const { board, labels } = this.#editor.state.history.present;
    if (this.#failed(file, writeFile(file, formatBoard(board)))) return;
    if (this.#file?.equal(file)) this.#etag = etagOf(file);
    if (withLabels) {
      if (this.#failed(labelFileOf(file), writeLabelsBeside(file, labels))) return;
      this.#beside = labelsSavedBeside(file, labels);
    }
    this.#file = file;
    this.#etag = etagOf(file);
    this.#fullyRead = true;
    this.#editor.send({ kind: 'mark-saved', name: displayName(file) });
    this.#pending?.();
  }

  /** Tells whether there is a reason why a file was not written, and shows it. */
  #failed(file: Gio.File, reason: string | null): boolean {
    const name = quote(displayName(file));
    if (reason) showNotice(this.#errorDialog(), tr('{name} cannot be saved', { name }), reason);
    return reason !== null;
  }
}

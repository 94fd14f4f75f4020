import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { etagOf } from '../../../common/platform/own-files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { buildFileChooser, buildNotice, once, showUnopened } from '../../../common/ui/dialogs.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { offerName } from '../../../common/ui/offer-name.ts';
import { saveFailureNotice } from '../../../common/ui/save-failure.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { withoutIsolates } from '../../../common/view/direction.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { labelFileOf } from '../../board/platform/label-file.ts';
import { buildBoardChooser } from '../../board/ui/board-chooser.ts';
import type { Editor } from '../core/editor.ts';
import { isSaved, labelsOf } from '../core/state.ts';
import { type BoardDocument, isPlain, isRegularFile, loadDocument } from '../platform/document.ts';
import {
  type LabelsBeside,
  labelsSavedBeside,
  planLabelsSave,
  writeLabelsBeside,
} from '../platform/labels-beside.ts';
import type { EditorImport } from './editor-import.ts';
import { buildDiscardQuestion, buildLabelsQuestion, buildOverwriteQuestion } from './questions.ts';

/** Opens and saves the editor's board and labels, and asks before anything would be lost. */
export class EditorFiles {
  readonly importer: LatePart<EditorImport>;
  readonly #errorDialog = once(() => buildNotice(this.#window, ''));
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #showFailure: (file: Gio.File, reason: string) => void;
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
  /** The file from which a board that has no file yet was imported. It only lends its name and folder. */
  #original: Gio.File | null = null;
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
    this.#showFailure = saveFailureNotice(window, () => this.saveAs(this.#pending));
    this.importer = new LatePart(window, async () => {
      const { EditorImport } = await import('./editor-import.ts');
      return new EditorImport(window, this);
    });
  }

  /** The file that the board belongs in, if it has one. */
  get file(): Gio.File | null {
    return this.#file;
  }

  /** The board's name, for a title. */
  get name(): string {
    if (this.#file) return printable(displayName(this.#file));
    return this.#original
      ? tr('Imported from {name}', { name: printable(displayName(this.#original)) })
      : tr('New board');
  }

  /** The start of the names that are offered for the board's pictures. */
  get stem(): string {
    const file = this.#file ?? this.#original;
    return file ? displayName(file).replace(/\.\w+$/, '') : 'board';
  }

  /** Replaces the board and its history with a document, without asking. */
  load(opened: BoardDocument): void {
    const { board, file, etag, beside, fullyRead, original } = opened;
    this.#beside = beside;
    this.#etag = etag;
    this.#file = file;
    this.#fullyRead = fullyRead;
    this.#original = original?.boardFile ?? null;
    // What counts as saved of an imported board is an empty one.
    this.#editor.send({
      kind: 'open',
      board: original ? { ...board, jumps: [] } : board,
      labels: beside?.labels,
    });
    if (original) this.#editor.send({ kind: 'import', board, labels: original.labels });
    this.#onOpened(opened);
  }

  /** Asks for a file to open. */
  chooseAndOpen(): void {
    this.#openDialog().present();
  }

  /** Opens a file in place of the present board, or offers to import it; one that cannot be read changes nothing. */
  open(file: Gio.File): void {
    const loaded = loadDocument(file);
    if (loaded.ok && isPlain(loaded.value)) this.replaceWith(loaded.value);
    else this.importer.use((importer) => importer.open(file, loaded));
  }

  /** Loads a document once the present board is saved or given up. */
  replaceWith(opened: BoardDocument): void {
    const { file, etag } = opened;
    const before = this.#editor.state.saved;
    this.confirmDiscard(() => {
      // The answer may have been to save into this very file.
      const stale = file && (this.#editor.state.saved !== before || etagOf(file) !== etag);
      const fresh = stale ? this.#read(file) : opened;
      if (fresh) this.load(fresh);
    });
  }

  /** Says why a file cannot be opened. */
  refuse(file: Gio.File, complaints: readonly Complaint[]): void {
    showUnopened(this.#errorDialog(), file, complaints);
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
    offerName(this.#saveDialog(), this.#suggestName(), this.#file ?? this.#original);
  }

  /** Runs an action that drops the board; if there are unsaved changes, only after Save or Discard. */
  confirmDiscard(action: () => void): void {
    this.#pending = action;
    if (isSaved(this.#editor.state)) action();
    else this.#discardDialog().present();
  }

  /** Save As starts with this name. For an imported board it is never the original's. */
  #suggestName(): string {
    if (this.#file) return displayName(this.#file);
    return this.#original ? withoutIsolates(tr('{name}-imported.txt', { name: this.stem })) : 'board.txt';
  }

  /** Reads a file, or says why it cannot and gives null. */
  #read(file: Gio.File): BoardDocument | null {
    const loaded = loadDocument(file);
    if (!loaded.ok) this.refuse(file, loaded.error);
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
    if (reason) this.#showFailure(file, reason);
    return reason !== null;
  }
}

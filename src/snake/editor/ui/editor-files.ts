import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import type { DocumentFile } from '../../../common/document/core/document-file.ts';
import { buildFileDialogs, type FileDialogs } from '../../../common/document/ui/file-dialogs.ts';
import { buildOverwriteQuestion } from '../../../common/document/ui/questions.ts';
import { displayName } from '../../../common/platform/files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { withoutIsolates } from '../../../common/view/direction.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { labelFileOf } from '../../board/platform/label-file.ts';
import { buildBoardChooser } from '../../board/ui/board-chooser.ts';
import type { Editor } from '../core/editor.ts';
import { isSaved, labelsOf } from '../core/state.ts';
import { type BoardDocument, loadDocument, needsNoImport } from '../platform/document.ts';
import {
  type LabelsBeside,
  labelsSavedBeside,
  planLabelsSave,
  writeLabelsBeside,
} from '../platform/labels-beside.ts';
import type { EditorImport } from './editor-import.ts';

/** Reads and writes the editor's board and the labels beside it. Its `document` decides when, and what to ask first. */
export class EditorFiles {
  readonly document: DocumentFile<Gio.File, BoardDocument>;
  readonly importer: LatePart<EditorImport>;
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #dialogs: FileDialogs<BoardDocument>;
  readonly #openDialog = once(() => buildBoardChooser(this.#window, (file) => this.open(file)));
  readonly #labelsQuestion = once(() =>
    buildOverwriteQuestion(
      this.#window,
      {
        text: '',
        secondaryText: tr(
          'A board’s labels are kept in that file. If you overwrite it, what it holds now is lost.',
        ),
      },
      { overwrite: () => this.#overwriteLabels?.(), saveAs: () => this.document.askForName() },
    ),
  );
  /** The file from which a board that has no file yet was imported. It only lends its name and folder. */
  #original: Gio.File | null = null;
  #beside: LabelsBeside | null = null;
  /** The save that waits for the answer about its labels file. */
  #overwriteLabels: (() => void) | null = null;

  /** `onOpened` is called for each document that is opened. */
  constructor(window: Gtk.Window, editor: Editor, onOpened: (opened: BoardDocument) => void) {
    this.#window = window;
    this.#editor = editor;
    this.#dialogs = buildFileDialogs<BoardDocument>(window, {
      saveTitle: tr('Save Board'),
      saveQuestion: tr('Save the changes to this board?'),
      suggestion: () => ({ name: this.#suggestName(), beside: this.file ?? this.#original }),
      isSaved: () => isSaved(editor.state),
      read: loadDocument,
      show: (opened) => {
        this.#show(opened);
        onOpened(opened);
      },
      write: (file, written) => this.#saveTo(file, written),
      markSaved: (file) => editor.send({ kind: 'mark-saved', name: displayName(file) }),
    });
    this.document = this.#dialogs.document;
    this.importer = new LatePart(window, async () => {
      const { EditorImport } = await import('./editor-import.ts');
      return new EditorImport(window, this);
    });
  }

  /** The file that the board belongs in, if it has one. */
  get file(): Gio.File | null {
    return this.document.file;
  }

  /** The board's name, for a title. */
  get name(): string {
    if (this.file) return printable(displayName(this.file));
    return this.#original
      ? tr('Imported from {name}', { name: printable(displayName(this.#original)) })
      : tr('New board');
  }

  /** The start of the names that are offered for the board's pictures. */
  get stem(): string {
    const file = this.file ?? this.#original;
    return file ? displayName(file).replace(/\.\w+$/, '') : 'board';
  }

  /** Asks for a file to open. */
  chooseAndOpen(): void {
    this.#openDialog().present();
  }

  /** Opens a file in place of the present board, or offers to import it; one that cannot be read changes nothing. */
  open(file: Gio.File): void {
    const loaded = loadDocument(file);
    if (loaded.ok && needsNoImport(loaded.value)) this.document.replaceWith(loaded.value);
    else this.importer.use((importer) => importer.open(file, loaded));
  }

  /** Says why a file cannot be opened. */
  refuse(file: Gio.File, complaints: readonly Complaint[]): void {
    this.#dialogs.showUnopened(file, complaints);
  }

  /** Replaces the board and its history. What counts as saved of an imported board is an empty one. */
  #show({ board, beside, original }: BoardDocument): void {
    this.#beside = beside;
    this.#original = original?.boardFile ?? null;
    this.#editor.send({
      kind: 'open',
      board: original ? { ...board, jumps: [] } : board,
      labels: beside?.labels,
    });
    if (original) this.#editor.send({ kind: 'import', board, labels: original.labels });
  }

  /** Chooses the name that Save As starts with. For an imported board it is never that of the original. */
  #suggestName(): string {
    if (this.file) return displayName(this.file);
    return this.#original ? withoutIsolates(tr('{name}-imported.txt', { name: this.stem })) : 'board.txt';
  }

  /** Saves to a file, but asks first if the labels file beside it holds what was never shown here. */
  #saveTo(file: Gio.File, written: (whole: boolean) => void): void {
    const plan = planLabelsSave(this.#beside, file, labelsOf(this.#editor.state));
    if (plan !== 'ask') {
      this.#write(file, plan === 'write', written);
      return;
    }
    this.#overwriteLabels = () => this.#write(file, true, written);
    const name = quote(displayName(labelFileOf(file)));
    this.#labelsQuestion().text = tr('{name} holds other labels', { name });
    this.#labelsQuestion().present();
  }

  /** Writes the board, and then its labels if asked to, each atomically. */
  #write(file: Gio.File, withLabels: boolean, written: (whole: boolean) => void): void {
    const reason = writeFile(file, formatBoard(this.#editor.state.history.present.board));
    if (reason === null) written(!withLabels || this.#writeLabels(file));
    else this.#dialogs.showUnsaved(file, reason);
  }

  /** Writes the labels beside a board's file, and tells whether that worked. */
  #writeLabels(file: Gio.File): boolean {
    const labels = labelsOf(this.#editor.state);
    const reason = writeLabelsBeside(file, labels);
    if (reason === null) this.#beside = labelsSavedBeside(file, labels);
    else this.#dialogs.showUnsaved(labelFileOf(file), reason);
    return reason === null;
  }
}

import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { failure } from '../../../common/core/result.ts';
import type { DocumentFile } from '../../../common/document/core/document-file.ts';
import {
  buildFileDialogs,
  type DocumentKind,
  type FileDialogs,
} from '../../../common/document/ui/file-dialogs.ts';
import { displayName } from '../../../common/platform/files.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { withoutIsolates } from '../../../common/view/direction.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { fitsBoardFile } from '../../board/core/game.ts';
import type { Editor } from '../core/editor.ts';
import { editedGame, isSaved } from '../core/state.ts';
import { type BoardDocument, blankDocument } from '../platform/document.ts';
import { canBeBoardFile, GAME_ENDING, gameFileFor, isNamedAsGame } from '../platform/file-kinds.ts';
import type { EditorImport } from './editor-import.ts';

/** Reads and writes the editor's game. Its `document` decides when, and what to ask first. */
export class EditorFiles {
  readonly document: DocumentFile<Gio.File, BoardDocument>;
  readonly importer: LatePart<EditorImport>;
  readonly #reader: LatePart<typeof import('../platform/load-document.ts')>;
  readonly #writer: LatePart<typeof import('../platform/save-game.ts')>;
  readonly #editor: Editor;
  readonly #dialogs: FileDialogs<BoardDocument>;
  readonly #openDialog: LatePart<Gtk.FileChooserDialog>;
  /** Reads a file again that has changed while a question was open. The reader's code is loaded by then. */
  #reread: DocumentKind<BoardDocument>['read'] = () => failure([]);
  /** The file from which a board that has no file yet was imported. It only lends its name and folder. */
  #original: Gio.File | null = null;
  /** The file that was opened, if it is a game file. */
  #gameFile: Gio.File | null = null;

  /** `onOpened` is called for each document that is opened. */
  constructor(window: Gtk.Window, editor: Editor, onOpened: (opened: BoardDocument) => void) {
    this.#editor = editor;
    this.#reader = new LatePart(window, () => import('../platform/load-document.ts'));
    this.#writer = new LatePart(window, () => import('../platform/save-game.ts'));
    this.#dialogs = buildFileDialogs<BoardDocument>(window, {
      saveTitle: tr('Save Board'),
      saveQuestion: tr('Save the changes to this board?'),
      suggestion: () => ({ name: this.#suggestName(), beside: this.file ?? this.#original }),
      isSaved: () => isSaved(editor.state),
      read: (file) => this.#reread(file),
      show: (opened) => {
        this.#show(opened);
        onOpened(opened);
      },
      write: (file, written) => this.#saveTo(file, written),
      markSaved: (file) => editor.send({ kind: 'mark-saved', name: displayName(file) }),
    });
    this.document = this.#dialogs.document;
    this.#openDialog = new LatePart(window, async () => {
      const { buildBoardChooser } = await import('../../board/ui/board-chooser.ts');
      return buildBoardChooser(window, (file) => this.open(file));
    });
    this.importer = new LatePart(window, async () => {
      const { EditorImport } = await import('./editor-import.ts');
      this.#reread = (await import('../platform/load-document.ts')).loadDocument;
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
    if (file) return displayName(file).replace(/\.\w+$/, '');
    return editedGame(this.#editor.state).title.replaceAll('/', '-').slice(0, 60) || 'board';
  }

  /** Asks for a file to open. */
  chooseAndOpen(): void {
    this.#openDialog.use((chooser) => chooser.present());
  }

  /** Opens a file in place of the present board, or offers to import it; one that cannot be read changes nothing. */
  open(file: Gio.File): void {
    this.#reader.use(({ loadDocument, needsNoImport }) => {
      this.#reread = loadDocument;
      const loaded = loadDocument(file);
      if (loaded.ok && needsNoImport(loaded.value)) this.document.replaceWith(loaded.value);
      else this.importer.use((importer) => importer.open(file, loaded));
    });
  }

  /** Says why a file cannot be opened. */
  refuse(file: Gio.File, complaints: readonly Complaint[]): void {
    this.#dialogs.showUnopened(file, complaints);
  }

  /** Replaces the game and its history. An imported game does not count as saved. */
  #show({ game, file, isGameFile, original }: BoardDocument): void {
    this.#original = original ?? null;
    this.#gameFile = isGameFile ? file : null;
    this.#editor.send({ kind: 'open', game: original ? blankDocument(null).game : game });
    if (original) this.#editor.send({ kind: 'import', game });
  }

  /** Tells whether a file is to be written as a game file. */
  #takesGame(file: Gio.File): boolean {
    return isNamedAsGame(file) || this.#gameFile?.equal(file) === true;
  }

  /** Chooses the name that Save As starts with. For an imported board it is never that of the original. */
  #suggestName(): string {
    const [{ file }, game] = [this, editedGame(this.#editor.state)];
    if (file)
      return displayName(this.#takesGame(file) || canBeBoardFile(file, game) ? file : gameFileFor(file));
    const stem = this.#original ? withoutIsolates(tr('{name}-imported', { name: this.stem })) : this.stem;
    return `${stem}${fitsBoardFile(game) ? '.txt' : GAME_ENDING}`;
  }

  /** Writes a board file only if that loses nothing. Else that file stays as it is, and a game file is made beside it. */
  #saveTo(file: Gio.File, written: (whole: boolean) => void): void {
    const [game, asGame, beside] = [editedGame(this.#editor.state), this.#takesGame(file), gameFileFor(file)];
    if (asGame || canBeBoardFile(file, game)) {
      this.#writer.use(({ saveGame }) => {
        const reason = saveGame(file, game, asGame);
        if (reason === null) written(true);
        else this.#dialogs.showUnsaved(file, reason);
      });
    } else if (beside.query_exists(null)) {
      const name = quote(displayName(beside));
      this.#dialogs.showUnsaved(file, tr('this game needs a game file, and {name} exists already', { name }));
    } else this.document.saveTo(beside);
  }
}

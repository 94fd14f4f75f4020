/** A file, of which the rules need to know only whether it is the same as another. */
interface Comparable<File> {
  equal(other: File): boolean;
}

/** Where a document came from. */
export interface Source<File> {
  /** Null for a new or imported document, and for one that came from a pipe or a device. */
  readonly file: File | null;
  /** The file's tag from just before it was read; null if there was no file. */
  readonly etag: string | null;
  /** False if part of the file could not be read, and saving over it would lose that part. */
  readonly fullyRead: boolean;
}

/** What the user is asked before anything would be lost. */
export type Question = 'save-or-discard' | 'overwrite' | 'file-name';

/** What an editor does for its kind of document. */
export interface DocumentEditor<File, Opened> {
  readonly isSaved: () => boolean;
  /** Replaces the document and its history. */
  readonly show: (opened: Opened) => void;
  /** Writes the document, and calls `written` if the file has changed. With `whole` false, it is still not saved. */
  readonly write: (file: File, written: (whole: boolean) => void) => void;
  readonly markSaved: (file: File) => void;
}

/** What the rules need from the disk and the window. */
export interface FileAccess<File, Opened> {
  /** Reads a tag that changes whenever the file does; null if there is no such file. */
  readonly etagOf: (file: File) => string | null;
  readonly isRegularFile: (file: File) => boolean;
  /** Reads a file, or tells the user why it cannot and returns null. */
  readonly read: (file: File) => Opened | null;
  /** Shows a question. Its answer calls `discard`, `saveAndContinue`, `overwrite`, `askForName` or `saveTo`. */
  readonly ask: (question: Question) => void;
}

/** Knows which file a document belongs in, and decides what to ask before it is saved, replaced or closed. */
export class DocumentFile<File extends Comparable<File>, Opened extends Source<File>> {
  readonly #editor: DocumentEditor<File, Opened>;
  readonly #access: FileAccess<File, Opened>;
  #source: Source<File> = { file: null, etag: null, fullyRead: true };
  /** The action that waits for the document to be saved or discarded. */
  #waiting: (() => void) | null = null;

  /** Starts with no file. */
  constructor(editor: DocumentEditor<File, Opened>, access: FileAccess<File, Opened>) {
    this.#editor = editor;
    this.#access = access;
  }

  /** The file that the document belongs in, if it has one. */
  get file(): File | null {
    return this.#source.file;
  }

  /** Replaces the document without asking. */
  load(opened: Opened): void {
    this.#source = opened;
    this.#editor.show(opened);
  }

  /** Loads a document once the present one is saved or discarded. */
  replaceWith(opened: Opened): void {
    const { file, etag } = opened;
    const before = this.#source;
    this.confirmDiscard(() => {
      // The answer may have been to save into this very file.
      const stale = file && (this.#source !== before || this.#access.etagOf(file) !== etag);
      const fresh = stale ? this.#access.read(file) : opened;
      if (fresh) this.load(fresh);
    });
  }

  /** Runs an action that drops the document; if there are unsaved changes, only after Save or Discard. */
  confirmDiscard(action: () => void): void {
    this.#waiting = action;
    if (this.#editor.isSaved()) this.discard();
    else this.#access.ask('save-or-discard');
  }

  /** Saves to the document's own file, or asks for one. An action whose question was cancelled is forgotten. */
  save(): void {
    this.#waiting = null;
    this.saveAndContinue();
  }

  /** Asks for a file to save to. An action whose question was cancelled is forgotten. */
  saveAs(): void {
    this.#waiting = null;
    this.askForName();
  }

  /** Answers Discard: runs the waiting action. */
  discard(): void {
    const action = this.#waiting;
    this.#waiting = null;
    action?.();
  }

  /** Answers Save. It never writes unasked over what the editor has not read, nor into a pipe or a device. */
  saveAndContinue(): void {
    const { file, etag, fullyRead } = this.#source;
    const now = file && this.#access.etagOf(file);
    if (!file || !fullyRead || (now !== null && !this.#access.isRegularFile(file))) this.askForName();
    else if (now !== null && now !== etag) this.#access.ask('overwrite');
    else this.saveTo(file);
  }

  /** Answers Overwrite. */
  overwrite(): void {
    if (this.file) this.saveTo(this.file);
  }

  /** Answers Save As. The waiting action still waits. */
  askForName(): void {
    this.#access.ask('file-name');
  }

  /** Writes the document. Only if all of it is written does it belong in that file, and the waiting action run. */
  saveTo(file: File): void {
    this.#editor.write(file, (whole) => {
      if (whole || this.file?.equal(file))
        this.#source = { file, etag: this.#access.etagOf(file), fullyRead: true };
      if (!whole) return;
      this.#editor.markSaved(file);
      this.discard();
    });
  }
}

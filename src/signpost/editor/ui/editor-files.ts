import Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import type { DocumentFile } from '../../../common/document/core/document-file.ts';
import { buildFileDialogs, type FileDialogs } from '../../../common/document/ui/file-dialogs.ts';
import { displayName } from '../../../common/platform/files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import { buildFileChooser, buildNotice, once, showNotice } from '../../../common/ui/dialogs.ts';
import type { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { listComplaints } from '../../../common/view/complaint.ts';
import { withoutIsolates } from '../../../common/view/direction.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { describeLeftOut } from '../../puzzle/view/play-wording.ts';
import type { Editor } from '../core/editor.ts';
import { formatSketch } from '../core/sketch-text.ts';
import { blankDocument, readDocument, readText, type SketchDocument } from '../platform/document.ts';

/** Opens, saves, copies and pastes the editor's sketch. Its `document` decides what to ask first. */
export class EditorFiles {
  readonly document: DocumentFile<Gio.File, SketchDocument>;
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #notices: NoticeBar;
  readonly #say: (message: string) => void;
  readonly #dialogs: FileDialogs<SketchDocument>;
  readonly #problem = once(() => buildNotice(this.#window, ''));
  readonly #opener = once(() =>
    buildFileChooser(this.#window, 'open', tr('Open Puzzle'), (file) => this.open(file)),
  );
  /** Whether the open file holds more than the sketch, so that Save offers another name. */
  #holdsMore = false;
  #closed = false;

  /** Has no document until one is loaded. */
  constructor(window: Gtk.Window, editor: Editor, notices: NoticeBar, say: (message: string) => void) {
    this.#window = window;
    this.#editor = editor;
    this.#notices = notices;
    this.#say = say;
    this.#dialogs = buildFileDialogs<SketchDocument>(window, {
      saveTitle: tr('Save Puzzle'),
      saveQuestion: tr('Save the changes to this puzzle?'),
      suggestion: () => ({ name: this.#suggestName(), beside: this.document.file }),
      isSaved: () => editor.sketch === editor.saved,
      read: readDocument,
      show: (opened) => {
        this.#noteRest(opened.file !== null && !opened.fullyRead, opened.leftOut);
        editor.open(opened.sketch);
      },
      write: (file, written) => {
        const reason = writeFile(file, formatSketch(editor.sketch));
        if (reason === null) written(true);
        else this.#dialogs.showUnsaved(file, reason);
      },
      markSaved: (file) => {
        this.#noteRest(false, 0);
        editor.markSaved();
        say(tr('Saved as {name}.', { name: quote(displayName(file)) }));
      },
    });
    this.document = this.#dialogs.document;
    window.connect('unmap', () => {
      this.#closed = true;
    });
  }

  /** The puzzle's name, for a title. */
  get name(): string {
    const { file } = this.document;
    return file ? printable(displayName(file)) : tr('New puzzle');
  }

  /** Starts an empty grid of the present size. */
  startNew(): void {
    this.document.replaceWith(blankDocument(null, this.#editor.sketch));
  }

  /** Asks for a file to open. */
  askToOpen(): void {
    this.#opener().present();
  }

  /** Opens a file in place of the present sketch. One that cannot be read changes nothing. */
  open(file: Gio.File): void {
    const read = readDocument(file);
    if (read.ok) this.document.replaceWith(read.value);
    else this.#dialogs.showUnopened(file, read.error);
  }

  /** Puts the puzzle in a text on the grid, as one step to undo, or says under `headline` why there is none. */
  takeText(text: string, headline: string): void {
    const read = readText(text);
    if (!read.ok) {
      showNotice(this.#problem(), headline, listComplaints(read.error));
      return;
    }
    const { sketch, leftOut } = read.value;
    this.#editor.send({ kind: 'replace', sketch });
    this.#say(
      leftOut > 0
        ? describeLeftOut(leftOut)
        : tr('The puzzle is on the grid. Undo brings back what was there.'),
    );
  }

  /** Takes the puzzle on the clipboard, unless the window closes before its owner answers. */
  paste(): void {
    this.#clipboard().request_text((_, text) => {
      if (!this.#closed) this.takeText(text ?? '', tr('The clipboard holds no puzzle'));
    });
  }

  /** Puts a text on the clipboard, and says so. */
  copy(text: string, news: string): void {
    this.#clipboard().set_text(text, -1);
    this.#say(news);
  }

  /** This is the clipboard of Ctrl+C and Ctrl+V, not the mouse's selection. */
  #clipboard(): Gtk.Clipboard {
    return this.#window.get_clipboard(Gdk.Atom.intern('CLIPBOARD', false));
  }

  /** Tells of what the open text holds besides the sketch. */
  #noteRest(holdsMore: boolean, leftOut: number): void {
    this.#holdsMore = holdsMore;
    const notes = [
      leftOut > 0 && describeLeftOut(leftOut),
      holdsMore && tr('Saving would not keep this file as it is written, so Save asks for another name.'),
    ];
    this.#notices.post('rest', notes.filter(Boolean).join(' ') || null);
  }

  /** Chooses the name that Save As starts with. It is never that of a file which holds more. */
  #suggestName(): string {
    const { file } = this.document;
    if (!file) return `${tr('puzzle')}.txt`;
    const name = displayName(file);
    return this.#holdsMore
      ? `${withoutIsolates(tr('{name}-edited', { name: name.replace(/\.\w+$/, '') }))}.txt`
      : name;
  }
}

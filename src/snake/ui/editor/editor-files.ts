import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import {
  buildFileChooser,
  buildNotice,
  once,
  reusable,
  showNotice,
  showUnopened,
} from '../../../common/ui/dialogs.ts';
import { styled } from '../../../common/ui/widgets.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { printable, quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../core/board-file.ts';
import type { Editor } from '../../core/editor/editor.ts';
import { draftOf, isSaved } from '../../core/editor/state.ts';
import { type BoardDocument, loadDocument } from '../../platform/document.ts';
import { buildBoardChooser } from '../board-chooser.ts';

/** Opens and saves the editor's board, and asks before unsaved changes would be lost. */
export class EditorFiles {
  readonly errorDialog = once(() => buildNotice(this.#window, ''));
  readonly #window: Gtk.Window;
  readonly #editor: Editor;
  readonly #onOpened: (complaints: readonly Complaint[]) => void;
  readonly #discardDialog = once(() => this.#buildDiscardDialog());
  readonly #openDialog = once(() => buildBoardChooser(this.#window, (file) => this.open(file)));
  readonly #saveDialog = once(() =>
    buildFileChooser(this.#window, 'save', tr('Save Board'), (file) => this.#write(file)),
  );
  #file: Gio.File | null = null;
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

  /** The board's name, for a title. */
  get name(): string {
    return this.#file ? printable(displayName(this.#file)) : tr('New board');
  }

  /** Replaces the board and its history with a document, without asking. */
  load({ board, file, complaints, fullyRead }: BoardDocument): void {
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
    const loaded = loadDocument(file);
    if (loaded.ok) this.confirmDiscard(() => this.load(loaded.value));
    else showUnopened(this.errorDialog(), file, loaded.error);
  }

  /** Saves to the board's own file, or asks for one. `afterwards` runs only if the board is saved. */
  save(afterwards: (() => void) | null = null): void {
    if (this.#file && this.#fullyRead) {
      this.#pending = afterwards;
      this.#write(this.#file);
    } else this.saveAs(afterwards);
  }

  /** Asks for a file, and saves to it. `afterwards` runs only if the board is saved. */
  saveAs(afterwards: (() => void) | null = null): void {
    this.#pending = afterwards;
    this.#saveDialog().set_current_name(this.#file ? displayName(this.#file) : 'board.txt');
    this.#saveDialog().present();
  }

  /** Runs an action that drops the board; if there are unsaved changes, only after Save or Discard. */
  confirmDiscard(action: () => void): void {
    this.#pending = action;
    if (isSaved(this.#editor.state)) action();
    else this.#discardDialog().present();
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
    this.#fullyRead = true;
    this.#editor.send({ kind: 'mark-saved', name });
    this.#pending?.();
  }

  /** Builds the question about unsaved changes. */
  #buildDiscardDialog(): Gtk.MessageDialog {
    const texts = {
      text: tr('Save the changes to this board?'),
      secondaryText: tr('Changes that are not saved are lost.'),
    };
    const dialog = reusable(
      this.#window,
      new Gtk.MessageDialog({ ...texts, modal: true, messageType: Gtk.MessageType.QUESTION }),
    );
    styled(dialog.add_button(tr('_Discard'), Gtk.ResponseType.REJECT), 'destructive-action');
    dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
    dialog.add_button(tr('_Save'), Gtk.ResponseType.ACCEPT);
    dialog.set_default_response(Gtk.ResponseType.ACCEPT);
    dialog.connect('response', (_, response: number) => {
      if (response === Gtk.ResponseType.REJECT) this.#pending?.();
      if (response === Gtk.ResponseType.ACCEPT) this.save(this.#pending);
    });
    return dialog;
  }
}

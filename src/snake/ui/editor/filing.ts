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
import { type BoardDocument, loadDocument } from '../../platform/document.ts';
import { buildBoardChooser } from '../board-chooser.ts';
import type { Workbench } from './workbench.ts';

/** Opens and saves the editor's board, and asks before unsaved changes would be lost. */
export class Filing {
  readonly problem = once(() => buildNotice(this.#window, ''));
  readonly #window: Gtk.Window;
  readonly #bench: Workbench;
  readonly #onFile: (complaints: readonly Complaint[] | null) => void;
  readonly #question = once(() => this.#buildQuestion());
  readonly #opener = once(() => buildBoardChooser(this.#window, (file) => this.open(file)));
  readonly #saver = once(() =>
    buildFileChooser(this.#window, 'save', tr('Save Board'), (file) => this.#write(file)),
  );
  #file: Gio.File | null = null;
  /** False while the file holds words that could not be read: then it is overwritten only after asking. */
  #whole = true;
  /** What the user was about to do when the question or the save came in between. */
  #afterwards: (() => void) | null = null;

  /** `onFile` hears of each file opened, with its faults, and with null of each save. */
  constructor(
    window: Gtk.Window,
    bench: Workbench,
    onFile: (complaints: readonly Complaint[] | null) => void,
  ) {
    this.#window = window;
    this.#bench = bench;
    this.#onFile = onFile;
  }

  /** The board's name, for a title. */
  get name(): string {
    return this.#file ? printable(displayName(this.#file)) : tr('New board');
  }

  /** Puts a document on the bench. */
  adopt({ board, file, complaints, fullyRead }: BoardDocument): void {
    this.#file = file;
    this.#whole = fullyRead;
    this.#bench.begin(board);
    this.#onFile(complaints);
  }

  /** Asks for a file to open. */
  askToOpen(): void {
    this.#opener().present();
  }

  /** Opens a file in place of the present board; one that cannot be read changes nothing. */
  open(file: Gio.File): void {
    const loaded = loadDocument(file);
    if (loaded.ok) this.whenSafe(() => this.adopt(loaded.value));
    else showUnopened(this.problem(), file, loaded.error);
  }

  /** Saves to the board's own file, asking for one if it has none or if `elsewhere`. Only success leads to `afterwards`. */
  save(elsewhere: boolean, afterwards: (() => void) | null = null): void {
    this.#afterwards = afterwards;
    if (this.#file && this.#whole && !elsewhere) this.#write(this.#file);
    else {
      this.#saver().set_current_name(this.#file ? displayName(this.#file) : 'board.txt');
      this.#saver().present();
    }
  }

  /** Does something that would drop the present board, once that is saved or given up. */
  whenSafe(action: () => void): void {
    this.#afterwards = action;
    if (this.#bench.revisions.unsaved) this.#question().present();
    else action();
  }

  /** Writes the board, whole or not at all. */
  #write(file: Gio.File): void {
    const name = quote(displayName(file));
    const reason = writeFile(file, formatBoard(this.#bench.board));
    if (reason) {
      showNotice(this.problem(), tr('{name} cannot be saved', { name }), reason);
      return;
    }
    this.#file = file;
    this.#whole = true;
    this.#bench.revisions.markSaved();
    this.#bench.say(tr('Saved as {name}.', { name }));
    this.#onFile(null);
    this.#afterwards?.();
  }

  /** Builds the question about unsaved changes. */
  #buildQuestion(): Gtk.MessageDialog {
    const words = {
      text: tr('Save the changes to this board?'),
      secondaryText: tr('Changes that are not saved are lost.'),
    };
    const dialog = reusable(
      this.#window,
      new Gtk.MessageDialog({ ...words, modal: true, messageType: Gtk.MessageType.QUESTION }),
    );
    styled(dialog.add_button(tr('_Discard'), Gtk.ResponseType.REJECT), 'destructive-action');
    dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
    dialog.add_button(tr('_Save'), Gtk.ResponseType.ACCEPT);
    dialog.set_default_response(Gtk.ResponseType.ACCEPT);
    dialog.connect('response', (_, response: number) => {
      if (response === Gtk.ResponseType.REJECT) this.#afterwards?.();
      if (response === Gtk.ResponseType.ACCEPT) this.save(false, this.#afterwards);
    });
    return dialog;
  }
}

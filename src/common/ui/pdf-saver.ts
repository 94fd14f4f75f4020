import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { finish, type Task } from '../core/task.ts';
import { Background } from '../platform/background.ts';
import { exportPages } from '../platform/export-artwork.ts';
import { displayName } from '../platform/files.ts';
import { isSameFile } from '../platform/same-file.ts';
import type { Page } from '../view/paper.ts';
import { quote } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import { buildFileChooser } from './dialogs.ts';
import { offerName } from './offer-name.ts';
import { saveFailureNotice } from './save-failure.ts';
import type { WorkStatus } from './work-status.ts';

/** Asks where to save pages as a PDF, and writes them without freezing the window. */
export class PdfSaver {
  readonly #status: WorkStatus;
  readonly #chooser: Gtk.FileChooserDialog;
  readonly #showFailure: (file: Gio.File, reason: string) => void;
  readonly #background = new Background();
  #pages: readonly Page[] = [];
  #source: Gio.File | null = null;
  #saving: Task<void> | undefined;

  /** `status` shows the progress, and says when the file is written. */
  constructor(parent: Gtk.Window, status: WorkStatus) {
    this.#status = status;
    this.#showFailure = saveFailureNotice(parent, () => this.#chooser.present());
    this.#chooser = buildFileChooser(parent, 'save', tr('Save as PDF'), (file) => this.#start(file));
    parent.connect('hide', () => this.#finishNow());
  }

  /** Offers a name, beside the file that the pages are drawn from, if any. */
  ask(pages: readonly Page[], name: string, source: Gio.File | null): void {
    this.#finishNow();
    this.#pages = pages;
    this.#source = source;
    offerName(this.#chooser, name, source);
  }

  /** Starts to write a file. */
  #start(file: Gio.File): void {
    this.#saving = this.#save(file);
    this.#status.say('');
    this.#background.run(this.#saving, () => this.#finishNow(), this.#status.progressOf(tr('Saving…')));
  }

  /** Completes the file under way, if any, so that closing the dialog never loses it. */
  #finishNow(): void {
    if (this.#saving) finish(this.#saving);
    this.#saving = undefined;
    this.#background.cancel();
  }

  /** Writes the PDF, and says how that went. */
  *#save(file: Gio.File): Task<void> {
    const name = quote(displayName(file));
    const reason =
      this.#source && isSameFile(this.#source, file)
        ? tr('the picture would replace the file that it is drawn from')
        : yield* exportPages(this.#pages, { path: file.get_uri(), format: 'pdf' });
    this.#status.say(reason ? '' : tr('Saved as {name}.', { name }));
    if (reason) this.#showFailure(file, reason);
  }
}

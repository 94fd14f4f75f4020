import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import type { Result } from '../../../common/core/result.ts';
import { once } from '../../../common/ui/dialogs.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { plainGame } from '../../board/core/game.ts';
import type { Offer } from '../../import/core/offer.ts';
import { loadOffer } from '../../import/platform/load-offer.ts';
import { ImportDialog } from '../../import/ui/import-dialog.ts';
import { describeRefusal } from '../../import/view/offer-wording.ts';
import type { BoardDocument } from '../platform/document.ts';
import { importedDocument } from '../platform/load-document.ts';
import { planOpening } from '../platform/opening.ts';

/** What an import needs of the editor's files. */
interface Files {
  readonly file: Gio.File | null;
  readonly document: { replaceWith: (document: BoardDocument) => void };
  readonly refuse: (file: Gio.File, complaints: readonly Complaint[]) => void;
}

/** Opens in the editor the files that are not plainly boards of ours. */
export class EditorImport {
  readonly #dialog: () => ImportDialog;
  readonly #files: Files;

  /** Builds no dialog yet. */
  constructor(window: Gtk.Window, files: Files) {
    this.#dialog = once(() => new ImportDialog(window));
    this.#files = files;
  }

  /** Opens a file for mending, offers its import, or says why it can do neither. */
  open(file: Gio.File, loaded: Result<BoardDocument, Complaint[]>): void {
    const opening = planOpening(file, loaded);
    if (opening.kind === 'open') this.#files.document.replaceWith(opening.document);
    else if (opening.kind === 'ask') this.ask(file, opening.offer, opening.document);
    else this.#files.refuse(file, opening.complaints);
  }

  /** Offers the import of the file that is open for mending, as it is on disk. */
  offerOpenFile(): void {
    const { file } = this.#files;
    const offer = file && loadOffer(file);
    if (!file || !offer) return;
    if (offer.ok && offer.value.choices.length > 0) this.ask(file, offer.value, null);
    else this.#files.refuse(file, offer.ok ? describeRefusal(offer.value) : offer.error);
  }

  /** Asks how a file is meant. `asItIs` is what our own format makes of it, if that can be edited. */
  ask(file: Gio.File, offer: Offer, asItIs: BoardDocument | null): void {
    const files = this.#files;
    this.#dialog().present(file, offer, {
      accept: ({ imported, asWritten }) =>
        files.document.replaceWith(
          asWritten && asItIs
            ? { ...asItIs, importable: false }
            : importedDocument({ ...plainGame(imported.board), ...imported.board }, file),
        ),
      mend: asItIs?.complaints.length ? () => files.document.replaceWith(asItIs) : undefined,
    });
  }
}

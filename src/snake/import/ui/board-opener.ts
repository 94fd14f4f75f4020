import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { buildNotice, once, showUnopened } from '../../../common/ui/dialogs.ts';
import type { Board } from '../../board/core/board.ts';
import { loadDraft } from '../../board/platform/load-board.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { doubtsAbout } from '../core/doubts.ts';

/** Who opens boards, and what becomes of them. */
interface OpenerHost {
  readonly window: () => Gtk.Window;
  readonly look?: () => Look;
  /** A window can supply its own dialog for showing a refusal. */
  readonly notice?: () => Gtk.MessageDialog;
  readonly use: (board: Board, file: Gio.File) => void;
}

/** Gets legal boards from files: at once from a plain one, and else by offering its import, whose code loads only then. */
export class BoardOpener {
  readonly #host: OpenerHost;
  readonly #notice: () => Gtk.MessageDialog;
  readonly #dialog = once(async () => {
    const { ImportDialog } = await import('./import-dialog.ts');
    return new ImportDialog(this.#host.window(), this.#host.look);
  });

  #latest = Promise.resolve();

  /** Builds no dialog yet. */
  constructor(host: OpenerHost) {
    this.#host = host;
    this.#notice = host.notice ?? once(() => buildNotice(host.window(), ''));
  }

  /** Passes on a file's board, asks first how it is meant, or says why there is none. Several files take turns. */
  open(file: Gio.File): void {
    this.#latest = this.#latest.then(() => this.#open(file));
  }

  /** Opens one file, and ends when any question about it is answered. */
  async #open(file: Gio.File): Promise<void> {
    const draft = loadDraft(file);
    if (!draft.ok) return showUnopened(this.#notice(), file, draft.error);
    const { board, faults } = draft.value;
    const legal = faults.length === 0 ? board : null;
    if (legal && doubtsAbout(legal).length === 0) return this.#host.use(legal, file);

    const [{ loadOffer }, { describeRefusal }, dialog] = await Promise.all([
      import('../platform/load-offer.ts'),
      import('../view/offer-wording.ts'),
      this.#dialog(),
    ]);
    if (!this.#host.window().visible) return;
    const offer = loadOffer(file);
    if (offer.ok && offer.value.choices.length > 0)
      await dialog.present(file, offer.value, {
        accept: ({ imported }) => this.#host.use(imported.board, file),
      });
    else if (legal) this.#host.use(legal, file);
    else showUnopened(this.#notice(), file, offer.ok ? describeRefusal(offer.value) : offer.error);
  }
}

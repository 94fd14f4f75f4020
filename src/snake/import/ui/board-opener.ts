import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { buildNotice, once, showUnopened } from '../../../common/ui/dialogs.ts';
import type { Board } from '../../board/core/board.ts';
import { parseDraft } from '../../board/core/board-file.ts';
import { type Game, plainGame } from '../../board/core/game.ts';
import { withWordsBeside } from '../../board/platform/label-file.ts';
import { readSource, refuseGameFile } from '../../board/platform/load-board.ts';
import { readGameSource } from '../../board/platform/load-game.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { doubtsAbout } from '../core/doubts.ts';

/** Who opens boards, and what becomes of them. */
interface OpenerHost {
  readonly window: () => Gtk.Window;
  readonly look?: () => Look;
  /** A window can supply its own dialog for showing a refusal. */
  readonly notice?: () => Gtk.MessageDialog;
  /** Set by `snake`, which refuses game files and reads no words. */
  readonly boardsOnly?: boolean;
  /** The `warning` says why the words beside a board file were left out. */
  readonly use: (game: Game, file: Gio.File, warning?: string) => void;
}

/** Gets legal games from files: at once from one of ours, and else by offering its import, whose code loads only then. */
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
    const source = readSource(file);
    if (!source.ok) return showUnopened(this.#notice(), file, source.error);
    if (source.value.kind === 'board') return this.#openBoard(file, source.value.bytes);
    const read = this.#host.boardsOnly ? refuseGameFile() : readGameSource(source.value);
    if (read.ok) this.#host.use(read.value.game, file);
    else showUnopened(this.#notice(), file, read.error);
  }

  /** Passes on a board as a game, with any words that lie beside its file. */
  #useBoard(board: Board, file: Gio.File): void {
    const plain = plainGame(board);
    const { game, warning } = this.#host.boardsOnly
      ? { game: plain, warning: undefined }
      : withWordsBeside(file, plain);
    this.#host.use(game, file, warning);
  }

  /** Opens a board file, or offers to import it. */
  async #openBoard(file: Gio.File, bytes: Uint8Array): Promise<void> {
    const { board, faults } = parseDraft(bytes);
    const legal = faults.length === 0 ? board : null;
    if (legal && doubtsAbout(legal).length === 0) return this.#useBoard(legal, file);

    const [{ makeOffer }, { describeRefusal }, dialog] = await Promise.all([
      import('../core/offer.ts'),
      import('../view/offer-wording.ts'),
      this.#dialog(),
    ]);
    if (!this.#host.window().visible) return;
    const offer = makeOffer(bytes);
    if (offer.choices.length > 0)
      await dialog.present(file, offer, {
        accept: ({ imported }) => this.#useBoard(imported.board, file),
      });
    else if (legal) this.#useBoard(legal, file);
    else showUnopened(this.#notice(), file, describeRefusal(offer));
  }
}

import type Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type { Notify } from '../../../common/store/store.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import type { Editor } from '../core/editor.ts';
import { isSaved } from '../core/state.ts';
import type { EditorUpdate } from '../core/steps.ts';
import { sameLabels } from '../core/version.ts';
import { DraftStore, deleteDraft, type LeftDraft } from '../platform/draft-store.ts';

/** Edits that follow each other within this time share one write. */
const WRITE_DELAY_MS = 250;

/** What the drafts need from their window. */
export interface DraftHost {
  /** The board is saved to this file, or has none yet. */
  readonly file: () => Gio.File | null;
  readonly showOffer: (offered: boolean) => void;
  readonly notify: Notify;
}

/** Keeps a draft while the board is not saved, and offers any that an earlier editor left of it. */
export class EditorDrafts {
  readonly #editor: Editor;
  readonly #host: DraftHost;
  readonly #store: DraftStore;
  #offered: LeftDraft | null = null;
  #timer: number | null = null;

  /** Starts to listen to the editor. */
  constructor(editor: Editor, host: DraftHost) {
    this.#editor = editor;
    this.#host = host;
    this.#store = new DraftStore(host.notify);
    let latest = editor.state.history.present;
    editor.listen((update) => {
      this.#follow(update, update.state.history.present !== latest);
      latest = update.state.history.present;
    });
  }

  /** Puts the offered draft on the board. Its file goes only once this editor has a draft of its own. */
  recover(): void {
    if (!this.#offered) return;
    const { file, board, labels } = this.#offered;
    this.#editor.send({ kind: 'recover', board, labels });
    if (this.#write()) deleteDraft(file);
    this.#offer(null);
  }

  /** Deletes the offered draft, and offers the next. */
  discardOffered(): void {
    if (this.#offered) deleteDraft(this.#offered.file);
    this.#offerLeft();
  }

  /** Deletes the draft of this editor's changes, which are saved or given up. */
  drop(): void {
    if (this.#timer !== null) GLib.source_remove(this.#timer);
    this.#timer = null;
    this.#store.drop();
  }

  /** Brings the draft and the offer in step with an update. */
  #follow({ state, events }: EditorUpdate, edited: boolean): void {
    if (isSaved(state)) this.drop();
    else if (edited) {
      this.#timer ??= GLib.timeout_add(GLib.PRIORITY_DEFAULT, WRITE_DELAY_MS, () => {
        this.#timer = null;
        this.#write();
        return GLib.SOURCE_REMOVE;
      });
    }
    if (events.some(({ kind }) => kind === 'opened')) this.#offerLeft();
  }

  /** Writes the draft, and tells whether that worked. */
  #write(): boolean {
    return this.#store.keep(this.#host.file(), this.#editor.state.history.present);
  }

  /** Offers the latest draft that was left of this board, unless it holds only what is saved. */
  #offerLeft(): void {
    const left = this.#store.findLeft(this.#host.file());
    const { board, labels } = this.#editor.state.saved;
    const needless =
      left && formatBoard(left.board) === formatBoard(board) && sameLabels(left.labels ?? labels, labels);
    if (needless) deleteDraft(left.file);
    if (needless && !left.file.query_exists(null)) this.#offerLeft();
    else this.#offer(needless ? null : left);
  }

  /** Shows the offer of a draft, or takes it away for null. */
  #offer(draft: LeftDraft | null): void {
    this.#offered = draft;
    this.#host.showOffer(draft !== null);
  }
}

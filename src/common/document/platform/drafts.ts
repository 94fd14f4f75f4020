import type Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type { Notify } from '../../store/store.ts';
import { type AbandonedDraft, type DraftFormat, DraftStore } from './draft-store.ts';

/** While a write takes less than a frame, each edit is written at once, so that a kill loses nothing. */
const QUICK_WRITE_MS = 16;
/** A draft with megabytes of pictures is slow to write, so the next write waits this many times as long as it took. */
const REST_AFTER_WRITE = 30;
const MAX_WRITE_DELAY_MS = 3000;

/** What the drafts need from their editor. */
export interface DraftHost<Document> {
  /** The file that the document belongs in. */
  readonly file: () => Gio.File | null;
  readonly present: () => Document;
  /** The document as it was last opened or saved. It is the very same object as `present` if nothing is unsaved. */
  readonly saved: () => Document;
  /** Makes a draft the present document, as one step to undo. */
  readonly recover: (draft: Document) => void;
  readonly showOffer: (offered: boolean) => void;
  readonly notify: Notify;
}

/** Keeps a draft while a document is not saved, and offers any that an earlier editor left of it. */
export class Drafts<Document> {
  readonly #format: DraftFormat<Document>;
  readonly #host: DraftHost<Document>;
  readonly #store: DraftStore<Document>;
  #latest: Document;
  #offered: AbandonedDraft<Document> | null = null;
  #timer: number | null = null;
  #delay = 0;

  /** Touches no file yet. */
  constructor(format: DraftFormat<Document>, host: DraftHost<Document>) {
    this.#format = format;
    this.#host = host;
    this.#store = new DraftStore(format, host.notify);
    this.#latest = host.saved();
  }

  /** Brings the draft in step with the editor, which calls this after every change. */
  update(): void {
    const present = this.#host.present();
    if (present === this.#host.saved()) this.drop();
    else if (present !== this.#latest && this.#delay === 0) this.#write();
    else if (present !== this.#latest) {
      this.#timer ??= GLib.timeout_add(GLib.PRIORITY_DEFAULT, this.#delay, () => {
        this.#timer = null;
        this.#write();
        return GLib.SOURCE_REMOVE;
      });
    }
    this.#latest = present;
  }

  /** Writes at once any change that still waits, as the program ends. */
  flush(): void {
    if (this.#timer !== null) this.#write();
  }

  /** Offers the latest draft that was left of the open file. One that holds only what is saved is deleted. */
  offerAbandoned(): void {
    const draft = this.#store.findAbandoned(this.#host.file());
    const { format } = this.#format;
    if (!draft || format(draft.document) !== format(this.#host.saved())) this.#offer(draft);
    else if (this.#store.delete(draft)) this.offerAbandoned();
    else this.#offer(null);
  }

  /** Takes up the offered draft. Its file goes only once this editor has a draft of its own. */
  recover(): void {
    const draft = this.#offered;
    if (!draft) return;
    this.#host.recover(draft.document);
    if (this.#write()) this.#store.delete(draft);
    this.#offer(null);
  }

  /** Deletes the offered draft, and offers the next. */
  discardOffered(): void {
    if (this.#offered) this.#store.delete(this.#offered);
    this.offerAbandoned();
  }

  /** Deletes the draft of this editor's changes, which are saved or given up. */
  drop(): void {
    if (this.#timer !== null) GLib.source_remove(this.#timer);
    this.#timer = null;
    this.#store.drop();
  }

  /** Writes the draft, and tells whether that worked. */
  #write(): boolean {
    const start = GLib.get_monotonic_time();
    const kept = this.#store.keep(this.#host.file(), this.#host.present());
    const took = (GLib.get_monotonic_time() - start) / 1000;
    this.#delay =
      took < QUICK_WRITE_MS ? 0 : Math.min(MAX_WRITE_DELAY_MS, Math.round(took * REST_AFTER_WRITE));
    return kept;
  }

  /** Shows the offer of a draft, or takes it away for null. */
  #offer(draft: AbandonedDraft<Document> | null): void {
    this.#offered = draft;
    this.#host.showOffer(draft !== null);
  }
}

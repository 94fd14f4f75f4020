import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { textOf, writeWithFolders } from '../../platform/own-files.ts';
import { type Notify, type Parse, Store } from '../../store/store.ts';
import { tr } from '../../view/translate.ts';

/** A draft's name: the key of its document's file, the time of its first edit, and the process that writes it. */
const DRAFT_NAME = /\/(\w+)\.\d+\.(\d+)-(\d+)\.json$/;
/** Where a process's start time stands in `/proc/PID/stat`, counted from the field after its name. */
const START_TIME_FIELD = 19;
/** A draft may hold the largest game file, pictures and all. */
const MAX_MEBIBYTES = 72;

/** How one program's drafts are stored. Equal documents must give the same text. */
export interface DraftFormat<Document> {
  /** Names the program's folder within the state folder. */
  readonly program: string;
  readonly parse: Parse<Document>;
  readonly format: (document: Document) => string;
}

/** A draft whose editor has ended. */
export interface AbandonedDraft<Document> {
  readonly document: Document;
  readonly file: Gio.File;
}

/** Makes the key with which the names of a file's drafts start. */
function keyOf(file: Gio.File | null): string | null {
  return file ? GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, file.get_uri(), -1) : 'new';
}

/** The start time tells a process from a later one with the same ID. It is null once the process has ended. */
function startTimeOf(pid: string): string | null {
  const fields = textOf(Gio.File.new_for_path(`/proc/${pid}/stat`))
    ?.replace(/^.*\) /s, '')
    .split(' ');
  return fields && fields[0] !== 'Z' ? fields[START_TIME_FIELD] : null;
}

/** Keeps unsaved documents in the state folder. Each editor writes a file of its own, and leaves a running one's alone. */
export class DraftStore<Document> {
  readonly #format: DraftFormat<Document>;
  readonly #folder: Gio.File;
  readonly #store: Store;
  #own: Gio.File | null = null;

  /** Touches no file yet. */
  constructor(format: DraftFormat<Document>, notify: Notify) {
    this.#format = format;
    this.#folder = Gio.File.new_for_path(`${GLib.get_user_state_dir()}/${format.program}/drafts`);
    this.#store = new Store(
      notify,
      (reason) => tr('No draft of your changes can be kept ({reason}).', { reason }),
      MAX_MEBIBYTES,
    );
  }

  /** Writes this editor's draft of a file, or for null of a new document, and tells whether that worked. */
  keep(documentFile: Gio.File | null, document: Document): boolean {
    const pid = String(new Gio.Credentials().get_unix_pid());
    this.#own ??= this.#folder.get_child(
      `${keyOf(documentFile)}.${Date.now()}.${pid}-${startTimeOf(pid) ?? 0}.json`,
    );
    const file = this.#own;
    return this.#store.save(this, () => writeWithFolders(file, this.#format.format(document)));
  }

  /** Deletes this editor's draft. */
  drop(): void {
    this.#store.forget(this);
    if (this.#own) this.#store.delete(this.#own);
    this.#own = null;
  }

  /** Deletes an abandoned draft, and tells whether that worked. One that stays is merely offered again. */
  delete({ file }: AbandonedDraft<Document>): boolean {
    return this.#store.delete(file) === null;
  }

  /** Finds the latest draft of a file that an editor has left behind. */
  findAbandoned(documentFile: Gio.File | null): AbandonedDraft<Document> | null {
    const key = keyOf(documentFile);
    const uris = this.#store.list(this.#folder).map(({ file }) => file.get_uri());
    for (const uri of uris.sort().reverse()) {
      const [, found, pid, startTime] = DRAFT_NAME.exec(uri) ?? [];
      if (found !== key || startTimeOf(pid) === startTime) continue;
      const file = Gio.File.new_for_uri(uri);
      const draft = this.#store.read(file, this.#format.parse);
      if (draft.ok && draft.value) return { document: draft.value, file };
    }
    return null;
  }
}

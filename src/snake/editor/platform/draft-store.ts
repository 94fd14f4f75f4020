import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { textOf, writeWithFolders } from '../../../common/platform/own-files.ts';
import { type Notify, Store } from '../../../common/store/store.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatDraftFile, parseDraftFile, type StoredDraft } from '../core/draft-file.ts';
import type { Version } from '../core/version.ts';

/** A draft's name: the key of its board's file, the time of its first edit, and the process that writes it. */
const DRAFT_NAME = /\/(\w+)\.\d+\.(\d+)-(\d+)\.json$/;
/** Where a process's start time stands in `/proc/PID/stat`, counted from the field after its name. */
const START_TIME_FIELD = 19;

/** A draft whose editor has ended. */
export interface LeftDraft extends StoredDraft {
  readonly file: Gio.File;
}

/** The names of a file's drafts start with this hash of its URI, or with `new` if there is no file. */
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

/** Deletes a draft. One that cannot be deleted is merely offered again. */
export function deleteDraft(file: Gio.File): void {
  try {
    file.delete(null);
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
  }
}

/** Keeps unsaved boards in the state folder. Each editor writes a file of its own, and leaves a running one's alone. */
export class DraftStore {
  readonly #folder = Gio.File.new_for_path(`${GLib.get_user_state_dir()}/snake-board/drafts`);
  readonly #store: Store;
  #own: Gio.File | null = null;

  /** Touches no file yet. */
  constructor(notify: Notify) {
    this.#store = new Store(notify, (reason) =>
      tr('No draft of your changes can be kept ({reason}).', { reason }),
    );
  }

  /** Writes this editor's draft of a board file, or for null of a new board, and tells whether that worked. */
  keep(boardFile: Gio.File | null, version: Version): boolean {
    const pid = String(new Gio.Credentials().get_unix_pid());
    this.#own ??= this.#folder.get_child(
      `${keyOf(boardFile)}.${Date.now()}.${pid}-${startTimeOf(pid) ?? 0}.json`,
    );
    const file = this.#own;
    return this.#store.save(this, () => writeWithFolders(file, formatDraftFile(version)));
  }

  /** Deletes this editor's draft. */
  drop(): void {
    this.#store.forget(this);
    if (this.#own) deleteDraft(this.#own);
    this.#own = null;
  }

  /** Finds the latest draft of a board file that an editor has left behind. */
  findLeft(boardFile: Gio.File | null): LeftDraft | null {
    const key = keyOf(boardFile);
    const uris = this.#store.list(this.#folder).map(({ file }) => file.get_uri());
    for (const uri of uris.sort().reverse()) {
      const [, found, pid, startTime] = DRAFT_NAME.exec(uri) ?? [];
      if (found !== key || startTimeOf(pid) === startTime) continue;
      const file = Gio.File.new_for_uri(uri);
      const draft = this.#store.read(file, parseDraftFile);
      if (draft.ok && draft.value) return { ...draft.value, file };
    }
    return null;
  }
}

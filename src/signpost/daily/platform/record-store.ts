import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { success } from '../../../common/core/result.ts';
import { reasonOf } from '../../../common/platform/files.ts';
import { makeFolderOf } from '../../../common/platform/own-files.ts';
import { describeStoredFault, type Notify, Store } from '../../../common/store/store.ts';
import { tr } from '../../../common/view/translate.ts';
import {
  formatWin,
  isKnown,
  type NewRecord,
  parseWinLog,
  recordSetBy,
  solvedDaysOf,
  type Win,
  type WinLog,
} from '../core/records.ts';

const EMPTY: WinLog = { wins: [], faults: [] };

/**
 * Keeps the wins in one file under the XDG data folder. Each is appended in a single write, so windows need no lock and
 * a kill cannot harm an earlier win. Every question reads the file afresh, since another window may have added to it.
 */
export class RecordStore {
  readonly #notify: Notify;
  readonly #store: Store;
  readonly #file: Gio.File;

  /** Touches no file yet. `notify` tells the player of trouble with it. */
  constructor(notify: Notify, path = `${GLib.get_user_data_dir()}/signpost/records.jsonl`) {
    this.#notify = notify;
    this.#store = new Store(notify, (reason) =>
      tr('This win could not be added to your records ({reason}).', { reason }),
    );
    this.#file = Gio.File.new_for_path(path);
  }

  /** Keeps a win, and gives the record that it sets, if any. Its `id` may be of any length: only a digest is kept. */
  add(game: Win): NewRecord | null {
    const digest = GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, game.id, -1) ?? '';
    const win = { ...game, id: digest.slice(0, 16) };
    const earlier = this.#read()?.wins;
    if (earlier && isKnown(earlier, win)) return null;
    const saved = this.#store.save(win, () => makeFolderOf(this.#file) ?? this.#append(formatWin(win)));
    return earlier && saved ? recordSetBy(win, earlier) : null;
  }

  /** Tries again to add the wins that could not be added. */
  retry(): void {
    this.#store.retry();
  }

  /** The oldest win comes first. A file that cannot be read counts as empty. */
  read(): WinLog {
    return this.#read() ?? EMPTY;
  }

  /** Reads from the records which dailies were solved. */
  solvedDays(): Set<string> {
    return solvedDaysOf(this.read().wins);
  }

  /** Forgets every win. A file that holds anything damaged or newer is set aside instead of deleted. */
  clear(): void {
    const log = this.#read();
    if (!log) return;
    const [fault] = log.faults;
    const reason = fault
      ? this.#store.setAside(this.#file, describeStoredFault(fault))
      : this.#store.delete(this.#file);
    this.#notify('clear records', reason && tr('Your records could not be cleared ({reason}).', { reason }));
  }

  /** Reads the file, or tells the player why it cannot and returns null. */
  #read(): WinLog | null {
    const log = this.#store.read(this.#file, (text) => success(parseWinLog(text)));
    return log.ok ? (log.value ?? EMPTY) : null;
  }

  /** Adds text to the end of the file, and gives the reason if it could not. */
  #append(text: string): string | null {
    try {
      const stream = this.#file.append_to(Gio.FileCreateFlags.PRIVATE, null);
      try {
        stream.write_all(new TextEncoder().encode(text), null);
      } finally {
        stream.close(null);
      }
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }
}

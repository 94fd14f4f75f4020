import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { failure, success } from '../../common/core/result.ts';
import { readFile, reasonOf } from '../../common/platform/files.ts';
import { makeFolderOf, OwnFiles } from '../../common/platform/own-files.ts';
import { tr } from '../../common/view/translate.ts';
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
import { fileWarnings } from './file-warnings.ts';

/** Room for over 60,000 wins. */
const MAX_MEBIBYTES = 8;

const EMPTY: WinLog = { wins: [], faults: [] };

/**
 * Keeps the wins in one file under the XDG data folder. Each is appended in a single write, so windows need no lock and
 * a kill cannot harm an earlier win. Every question reads the file afresh, since another window may have added to it.
 */
export class RecordStore {
  readonly #warn: (message: string) => void;
  readonly #file: Gio.File;

  /** Touches no file yet. `warn` tells the player of trouble with it. */
  constructor(warn: (message: string) => void, path = `${GLib.get_user_data_dir()}/signpost/records.jsonl`) {
    this.#warn = warn;
    this.#file = Gio.File.new_for_path(path);
  }

  /** Keeps a win, and gives the record that it sets, if any. Its `id` may be of any length: only a digest is kept. */
  add(game: Win): NewRecord | null {
    const digest = GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, game.id, -1) ?? '';
    const win = { ...game, id: digest.slice(0, 16) };
    const earlier = this.#read()?.wins;
    if (earlier && isKnown(earlier, win)) return null;
    const reason = makeFolderOf(this.#file) ?? this.#append(formatWin(win));
    if (reason !== null)
      this.#warn(tr('This win could not be added to your records ({reason}).', { reason }));
    return earlier && reason === null ? recordSetBy(win, earlier) : null;
  }

  /** Gives the wins, oldest first; none if the file cannot be read. */
  read(): WinLog {
    return this.#read() ?? EMPTY;
  }

  /** Gives the dates of the solved dailies. */
  solvedDays(): Set<string> {
    return solvedDaysOf(this.read().wins);
  }

  /** Forgets every win. A file that holds anything damaged or newer is set aside instead of deleted. */
  clear(): void {
    const understood = new OwnFiles(fileWarnings(this.#warn)).read(this.#file, (text) => {
      const [fault] = parseWinLog(text).faults;
      return fault ? failure(fault) : success(true);
    });
    try {
      if (understood) this.#file.delete(null);
    } catch (error) {
      this.#warn(tr('Your records could not be cleared ({reason}).', { reason: reasonOf(error) }));
    }
  }

  /** Reads the file, or warns and gives null. */
  #read(): WinLog | null {
    if (!this.#file.query_exists(null)) return EMPTY;
    const bytes = readFile(this.#file, MAX_MEBIBYTES);
    if (bytes.ok) return parseWinLog(new TextDecoder().decode(bytes.value));
    this.#warn(tr('Your records cannot be read ({reason}).', { reason: bytes.error }));
    return null;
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

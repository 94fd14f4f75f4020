import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type { StoredFault } from '../../common/core/versioned-json.ts';
import { etagOf, OwnFiles } from '../../common/platform/own-files.ts';
import { tr } from '../../common/view/translate.ts';
import { formatFamily, formatTable, MAX_SAVED_ROLLS, parseFamily, parseTable } from '../core/family/save.ts';
import { type Family, scoreOf } from '../core/family/state.ts';
import type { Table } from '../core/family/table.ts';
import { describeStoredFault } from './player-files.ts';

/** The games of so many tables are kept; a new one pushes out the one that was played longest ago. */
export const KEPT_GAMES = 10;

/** A table's own file, and what it was when this store last read or wrote it. */
interface Slot {
  readonly file: Gio.File;
  readonly etag: string | null;
  readonly text: string;
}

/** Tells whether a game has anything to lose: a roll, or a score. */
function hasBegun(family: Family): boolean {
  return family.rolls !== '' || family.count !== null || scoreOf(family).some((wins) => wins > 0);
}

/** Keeps each table's game in a file of its own under the XDG state folder, and the table that was last set up. */
export class FamilyStore {
  readonly #games: Gio.File;
  readonly #lastTable: Gio.File;
  readonly #files: OwnFiles<StoredFault>;
  readonly #slots = new WeakMap<Table, Slot>();

  /** Touches no file yet. `warn` hears of a file that cannot be read or written. */
  constructor(warn: (message: string) => void, folder = `${GLib.get_user_state_dir()}/snake`) {
    this.#games = Gio.File.new_for_path(`${folder}/family-games`);
    this.#lastTable = Gio.File.new_for_path(`${folder}/family-table.json`);
    this.#files = new OwnFiles({
      show: warn,
      describeFault: describeStoredFault,
      describeFailedWrite: (reason) => tr('This game is not being saved ({reason}).', { reason }),
    });
  }

  /** Gives the table that was last set up, or null. */
  lastTable(): Table | null {
    return this.#files.read(this.#lastTable, parseTable);
  }

  /** Remembers a table for the next set-up. */
  rememberTable(table: Table): void {
    // Reading sets aside a file that must not be overwritten.
    this.lastTable();
    this.#files.write(this.#lastTable, formatTable(table));
  }

  /** Gives the game that was played last, or null. It may be won: its score and its rematch are still to be had. */
  lastGame(): Family | null {
    const [family] = this.savedGames();
    return family ?? null;
  }

  /** Reads the saved games one by one, the last played first. Saving one of them goes back to its file. */
  *savedGames(): Generator<Family> {
    for (const file of this.#filesByAge()) {
      const etag = etagOf(file);
      const family = this.#files.read(file, parseFamily);
      if (!family || !hasBegun(family)) continue;
      this.#slots.set(family.table, { file, etag, text: formatFamily(family) });
      yield family;
    }
  }

  /** Saves a game that has changed. If another window has played in its file, it moves to a new one: both survive. */
  save(family: Family): void {
    const slot = this.#slots.get(family.table);
    if (family.rolls.length > MAX_SAVED_ROLLS || (!slot && !hasBegun(family))) return;
    const text = formatFamily(family);
    if (text === slot?.text) return;
    const isOwn = slot && etagOf(slot.file) === slot.etag;
    const file = isOwn ? slot.file : this.#games.get_child(`${GLib.uuid_string_random()}.json`);
    if (!this.#files.write(file, text)) return;
    this.#slots.set(family.table, { file, etag: etagOf(file), text });
    if (!isOwn) this.#removeOldGames();
  }

  /** Removes the games beyond those that are kept. One that cannot be read is set aside instead. */
  #removeOldGames(): void {
    for (const file of this.#filesByAge().slice(KEPT_GAMES)) {
      try {
        if (this.#files.read(file, parseFamily)) file.delete(null);
      } catch (error) {
        // Another window may have removed it first.
        if (!(error instanceof GLib.Error)) throw error;
      }
    }
  }

  /** Lists the saves, newest first. If the folder cannot be listed, the first save gives the warning. */
  #filesByAge(): Gio.File[] {
    try {
      const children = this.#games.enumerate_children(
        'standard::name,time::*',
        Gio.FileQueryInfoFlags.NONE,
        null,
      );
      return Array.from(children, (info) => ({
        file: children.get_child(info),
        time:
          info.get_attribute_uint64('time::modified') * 1e6 +
          info.get_attribute_uint32('time::modified-usec'),
      }))
        .filter(({ file }) => file.get_uri().endsWith('.json'))
        .sort((first, second) => second.time - first.time)
        .map(({ file }) => file);
    } catch {
      return [];
    }
  }
}

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { etagOf, type OwnFiles, textOf } from '../../common/platform/own-files.ts';
import type { FaultCause } from '../core/formats/faults.ts';
import { formatSave, parseSave, type Save } from '../core/formats/save.ts';
import { isWon } from '../core/play/win.ts';

/** The menu offers this many games. Beyond as many files, those that are won or untouched are removed. */
const RECENT_GAMES = 10;

/** A game's own file, and its etag when this window last read or wrote it. */
export interface Slot {
  file: Gio.File;
  etag: string | null;
}

export interface StoredGame {
  readonly save: Save;
  readonly slot: Slot;
}

/** Tells whether a file holds the same game, apart from the time played. */
function holdsSameGame(file: Gio.File, save: Save): boolean {
  const other = parseSave(textOf(file) ?? '');
  return other.ok && formatSave({ ...other.value, seconds: 0 }) === formatSave({ ...save, seconds: 0 });
}

/** Keeps each game in a file of its own under the XDG state folder. */
export class GameStore {
  readonly #folder = Gio.File.new_for_path(`${GLib.get_user_state_dir()}/signpost`);
  readonly #files: OwnFiles<FaultCause>;

  /** Touches no file yet. */
  constructor(files: OwnFiles<FaultCause>) {
    this.#files = files;
  }

  /** Gives a game a file that no other has. */
  newSlot(): Slot {
    return { file: this.#folder.get_child(`${GLib.uuid_string_random()}.json`), etag: null };
  }

  /** Saves a game. If another window has written to its file meanwhile, the game moves to a new one: both survive. */
  save(slot: Slot, save: Save): void {
    if (etagOf(slot.file) !== slot.etag && !holdsSameGame(slot.file, save))
      Object.assign(slot, this.newSlot());
    if (this.#files.write(slot.file, formatSave(save))) slot.etag = etagOf(slot.file);
  }

  /** Gives the game that was played last, unless it was won. */
  last(): StoredGame | null {
    const [game] = this.#games();
    return game && !isWon(game.save) ? game : null;
  }

  /** Lists the latest unfinished games, and removes old saves on the way. No game with moves is removed unfinished. */
  recent(except: Slot): StoredGame[] {
    const games: StoredGame[] = [];
    let seen = 0;
    for (const game of this.#games()) {
      const { save, slot } = game;
      if (slot.file.equal(except.file)) continue;
      const won = isWon(save);
      if (++seen > RECENT_GAMES && (won || save.moves.length === 0)) GLib.unlink(slot.file.get_path() ?? '');
      else if (!won && games.push(game) === RECENT_GAMES) break;
    }
    return games;
  }

  /** Reads the games one by one, newest first. */
  *#games(): Generator<StoredGame> {
    for (const file of this.#filesByAge()) {
      const slot = { file, etag: etagOf(file) };
      const save = this.#files.read(file, parseSave);
      if (save) yield { save, slot };
    }
  }

  /** Lists the saves, newest first. If the folder cannot be listed, the first save gives the warning. */
  #filesByAge(): Gio.File[] {
    try {
      return [...this.#folder.enumerate_children('standard::name,time::*', Gio.FileQueryInfoFlags.NONE, null)]
        .filter((info) => info.get_name().endsWith('.json'))
        .sort((first, second) => modifiedAt(second) - modifiedAt(first))
        .map((info) => this.#folder.get_child(info.get_name()));
    } catch {
      return [];
    }
  }
}

/** Gives the time of a file's last change, in seconds. */
function modifiedAt(info: Gio.FileInfo): number {
  return info.get_attribute_uint64('time::modified') + info.get_attribute_uint32('time::modified-usec') / 1e6;
}

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { etagOf, type OwnFiles, textOf } from '../../common/platform/own-files.ts';
import type { FaultCause } from '../core/formats/faults.ts';
import { formatSave, parseSave, type Save } from '../core/formats/save.ts';
import { isWon } from '../core/play/win.ts';

/** The menu offers this many games. Beyond as many files, those that are won or untouched are removed. */
const RECENT_GAMES = 10;

/** So many games with no move are kept, besides the newest. */
const UNTOUCHED_GAMES = 2;

/** A game's own file, as this window last read or wrote it. */
export interface Slot {
  file: Gio.File;
  etag: string | null;
  held: Save | null;
  /** When the game was last chosen or played, in microseconds. The file bears this time, which orders the games. */
  usedAt: number;
}

export interface StoredGame {
  readonly save: Save;
  readonly slot: Slot;
}

/** Tells whether another window has played in a slot's file. Its clock alone does not count. */
export function isTakenOver({ file, etag, held }: Slot): boolean {
  const now = etagOf(file);
  if (now === null || now === etag) return false;
  const other = parseSave(textOf(file) ?? '');
  return (
    !other.ok || !held || formatSave({ ...other.value, seconds: 0 }) !== formatSave({ ...held, seconds: 0 })
  );
}

/** Does something to a file that may fail with no harm done: the file may be gone, or its disk read-only. */
function attempt(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
  }
}

/** Sets the time of a file's last change, in microseconds. */
function setModified(file: Gio.File, time: number): void {
  const info = new Gio.FileInfo();
  info.set_attribute_uint64('time::modified', Math.floor(time / 1e6));
  info.set_attribute_uint32('time::modified-usec', time % 1e6);
  // GLib 2.74 drops the microseconds unless the nanoseconds are given too.
  info.set_attribute_uint32('time::modified-nsec', (time % 1e6) * 1000);
  attempt(() => file.set_attributes_from_info(info, Gio.FileQueryInfoFlags.NONE, null));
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
    const file = this.#folder.get_child(`${GLib.uuid_string_random()}.json`);
    return { file, etag: null, held: null, usedAt: GLib.get_real_time() };
  }

  /** Saves a game. If another window has played in its file meanwhile, the game moves to a new one: both survive. */
  save(slot: Slot, save: Save): void {
    if (isTakenOver(slot)) slot.file = this.newSlot().file;
    if (!this.#files.write(slot.file, formatSave(save))) return;
    setModified(slot.file, slot.usedAt);
    if (!slot.held) this.#removeUntouched(slot);
    slot.etag = etagOf(slot.file);
    slot.held = save;
  }

  /** Gives the game that was played last, unless it was won. */
  last(): StoredGame | null {
    const [game] = this.#games();
    return game && !isWon(game.save) ? game : null;
  }

  /** Gives the latest game of a day's puzzle, won or not. One with moves comes before one with none. */
  daily(date: string): StoredGame | undefined {
    const games = [...this.#games()].filter(({ save }) => save.daily === date);
    return games.find(({ save }) => save.moves.length > 0) ?? games[0];
  }

  /**
   * Lists the latest unfinished games, and removes old saves on the way. No game with moves is removed unfinished,
   * and one with none gets only a place that is left over.
   */
  recent(except: Slot): StoredGame[] {
    const [played, untouched]: StoredGame[][] = [[], []];
    let seen = 0;
    for (const game of this.#games()) {
      const { save, slot } = game;
      if (slot.file.equal(except.file)) continue;
      const won = isWon(save);
      if (++seen > RECENT_GAMES && (won || save.moves.length === 0)) attempt(() => slot.file.delete(null));
      else if (save.moves.length === 0) untouched.push(game);
      else if (!won && played.push(game) === RECENT_GAMES) break;
    }
    return [...played, ...untouched]
      .slice(0, RECENT_GAMES)
      .sort((first, second) => second.slot.usedAt - first.slot.usedAt);
  }

  /** Removes all but a few of the games with no move. Each new game does this, so only the latest files are read. */
  #removeUntouched(except: Slot): void {
    const untouched = this.#filesByAge()
      .slice(0, 2 * RECENT_GAMES)
      .filter(({ file }) => {
        const save = parseSave(textOf(file) ?? '');
        return save.ok && save.value.moves.length === 0 && !file.equal(except.file);
      });
    for (const { file } of untouched.slice(UNTOUCHED_GAMES)) attempt(() => file.delete(null));
  }

  /** Reads the games one by one, newest first. */
  *#games(): Generator<StoredGame> {
    for (const { file, usedAt } of this.#filesByAge()) {
      const etag = etagOf(file);
      const save = this.#files.read(file, parseSave);
      if (save) yield { save, slot: { file, etag, held: save, usedAt } };
    }
  }

  /** Lists the saves, newest first. If the folder cannot be listed, the first save gives the warning. */
  #filesByAge(): Pick<Slot, 'file' | 'usedAt'>[] {
    try {
      const children = this.#folder.enumerate_children(
        'standard::name,time::*',
        Gio.FileQueryInfoFlags.NONE,
        null,
      );
      // A name need not be UTF-8, so it never becomes a string.
      return Array.from(children, (info) => ({ file: children.get_child(info), usedAt: modifiedAt(info) }))
        .filter(({ file }) => file.get_uri().endsWith('.json'))
        .sort((first, second) => second.usedAt - first.usedAt);
    } catch {
      return [];
    }
  }
}

/** Gives the time of a file's last change, in microseconds. */
function modifiedAt(info: Gio.FileInfo): number {
  return info.get_attribute_uint64('time::modified') * 1e6 + info.get_attribute_uint32('time::modified-usec');
}

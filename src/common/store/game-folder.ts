import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { success } from '../core/result.ts';
import { keepUnknownFields } from '../core/versioned-json.ts';
import { etagOf, textOf, writeWithFolders } from '../platform/own-files.ts';
import type { Parse, Store } from './store.ts';

/** How one kind of game is read and written. */
export interface GameFormat<Game> {
  readonly parse: Parse<Game>;
  readonly format: (game: Game) => string;
  /** Writes what play changes, without what time alone does. */
  readonly formatProgress: (game: Game) => string;
  /** Says why a game is beyond what `parse` accepts, or null if it is not. */
  readonly whyTooLarge?: (game: Game) => string | null;
  /** Writes any other file that a save needs, or returns the reason why it could not. */
  readonly writeParts?: (game: Game) => string | null;
}

/** A game's own file, as this window last read or wrote it. */
export interface Slot {
  file: Gio.File;
  etag: string | null;
  text: string | null;
  /** When the game was last chosen or played, in microseconds. The file bears this time, which orders the games. */
  usedAt: number;
}

export interface StoredGame<Game> {
  readonly save: Game;
  readonly slot: Slot;
}

/** Sets the time of a file's last change, in microseconds. Where a disk refuses, the time of the write serves. */
function setModified(file: Gio.File, time: number): void {
  const info = new Gio.FileInfo();
  info.set_attribute_uint64('time::modified', Math.floor(time / 1e6));
  info.set_attribute_uint32('time::modified-usec', time % 1e6);
  // GLib 2.74 drops the microseconds unless the nanoseconds are given too.
  info.set_attribute_uint32('time::modified-nsec', (time % 1e6) * 1000);
  try {
    file.set_attributes_from_info(info, Gio.FileQueryInfoFlags.NONE, null);
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
  }
}

/** Keeps each game in a file of its own, in a folder that several windows may use at once. */
export class GameFolder<Game> {
  readonly #store: Store;
  readonly #folder: Gio.File;
  readonly #format: GameFormat<Game>;
  readonly #unsaved = new Map<Slot, Game>();

  /** Touches no file yet. */
  constructor(store: Store, path: string, format: GameFormat<Game>) {
    this.#store = store;
    this.#folder = Gio.File.new_for_path(path);
    this.#format = format;
  }

  /** Picks a file that no other game has. */
  newSlot(): Slot {
    const file = this.#folder.get_child(`${GLib.uuid_string_random()}.json`);
    return { file, etag: null, text: null, usedAt: GLib.get_real_time() };
  }

  /** Reads the games one by one, the last used first. Any that could not be saved come before them, as last played. */
  *games(): Generator<StoredGame<Game>> {
    const unsaved = [...this.#unsaved].sort(([first], [second]) => second.usedAt - first.usedAt);
    for (const [slot, save] of unsaved) yield { save, slot };
    for (const { file, changedAt } of this.#store.list(this.#folder)) {
      if (unsaved.some(([slot]) => slot.file.equal(file))) continue;
      const etag = etagOf(file);
      const game = this.#store.read(file, (text) => {
        const save = this.#format.parse(text);
        return save.ok ? success({ save: save.value, slot: { file, etag, text, usedAt: changedAt } }) : save;
      });
      if (game.ok && game.value) yield game.value;
    }
  }

  /** Tells whether another window has played in a slot's file. */
  isTakenOver({ file, etag, text }: Slot): boolean {
    const now = etagOf(file);
    if (now === null || now === etag) return false;
    const { parse, formatProgress } = this.#format;
    const [ours, theirs] = [parse(text ?? ''), parse(textOf(file) ?? '')];
    return !ours.ok || !theirs.ok || formatProgress(ours.value) !== formatProgress(theirs.value);
  }

  /** Saves a game, and tells whether it landed. If it did not, it is tried again with every later save. */
  save(slot: Slot, game: Game): boolean {
    this.#unsaved.set(slot, game);
    return this.#store.save(slot, () => this.#format.whyTooLarge?.(game) ?? this.#write(slot, game));
  }

  /** Tries the failed saves again, and returns the reason if a game that `matters` is still not saved. */
  retry(matters: (game: Game) => boolean): string | null {
    const reason = this.#store.retry();
    return [...this.#unsaved.values()].some(matters) ? reason : null;
  }

  /** Deletes a game, or returns the reason why it could not. What another window has since played there stays. */
  delete(slot: Slot): string | null {
    this.#unsaved.delete(slot);
    this.#store.forget(slot);
    return this.isTakenOver(slot) ? null : this.#store.delete(slot.file);
  }

  /** Writes a game. If another window has played in its file meanwhile, it moves to a new one, and both survive. */
  #write(slot: Slot, game: Game): string | null {
    if (this.isTakenOver(slot)) slot.file = this.newSlot().file;
    const text = keepUnknownFields(this.#format.format(game), slot.text);
    const reason = this.#format.writeParts?.(game) ?? writeWithFolders(slot.file, text);
    if (reason !== null) return reason;
    setModified(slot.file, slot.usedAt);
    slot.etag = etagOf(slot.file);
    slot.text = text;
    this.#unsaved.delete(slot);
    return null;
  }
}

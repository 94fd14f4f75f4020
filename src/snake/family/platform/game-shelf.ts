import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { UnusableFile } from '../../../common/core/versioned-json.ts';
import { collectAfter } from '../../../common/platform/collect.ts';
import { displayName } from '../../../common/platform/files.ts';
import { isRegularFile, writeWithFolders } from '../../../common/platform/own-files.ts';
import { type Notify, readStoredText } from '../../../common/store/store.ts';
import { printable } from '../../../common/view/quote.ts';
import type { Board } from '../../board/core/board.ts';
import { type Game, plainGame } from '../../board/core/game.ts';
import { formatGame } from '../../board/core/game-file.ts';
import { loadWords } from '../../board/platform/label-file.ts';
import { loadGame } from '../../board/platform/load-game.ts';
import { describeUnshownLabels } from '../../board/view/wording/label-wording.ts';
import type { Shelf } from '../core/table.ts';

/** Lists a folder's files: none if it is missing, and null if it cannot be read. */
function filesIn(folder: Gio.File): Gio.File[] | null {
  try {
    const children = folder.enumerate_children('standard::name', Gio.FileQueryInfoFlags.NONE, null);
    return Array.from(children, (info) => children.get_child(info));
  } catch (error) {
    if (!(error instanceof GLib.Error)) throw error;
    return error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.NOT_FOUND) ? [] : null;
  }
}

/** The saves' own copies of their games. Each is a game file named after its SHA-256, so it is written only once. */
export class GameShelf implements Shelf {
  readonly #folder: Gio.File;
  readonly #notify: Notify;
  readonly #keys = new WeakMap<Game, string>();
  readonly #read = new Map<string, Game>();

  /** Touches no file yet. */
  constructor(notify: Notify, path: string) {
    this.#notify = notify;
    this.#folder = Gio.File.new_for_path(path);
  }

  /** Works out a game's key, once. */
  keyOf(game: Game): string {
    const known = this.#keys.get(game);
    if (known) return known;
    const text = formatGame(game);
    collectAfter(text.length);
    const key = `${GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, text, -1)}`;
    this.#keys.set(game, key);
    return key;
  }

  /** Writes a game unless it is there already, or returns the reason why it could not. */
  keep(game: Game): string | null {
    const file = this.#fileOf(this.keyOf(game));
    return isRegularFile(file) ? null : writeWithFolders(file, formatGame(game));
  }

  /** Reads a game, once. */
  find(key: string): Result<Game, UnusableFile> {
    const known = this.#read.get(key);
    if (known) return success(known);
    const file = this.#fileOf(key);
    const game = loadGame(file);
    if (!game.ok)
      return failure({
        kind: 'unreadable-part',
        reason: `${printable(file.get_parse_name())}: ${game.error[0].message}`,
      });
    this.#read.set(key, game.value);
    this.#keys.set(game.value, key);
    return game;
  }

  /** Puts a file's words on a board. If the file is bad it says why, and the game goes without. */
  withWords(board: Board, labelFile?: string): Game {
    const game = plainGame(board);
    const file = labelFile?.startsWith('file://') ? Gio.File.new_for_uri(labelFile) : null;
    if (!file || !isRegularFile(file)) return game;
    const words = loadWords(file, game);
    if (words.ok) return words.value;
    this.#notify('words', describeUnshownLabels(displayName(file), words.error));
    return game;
  }

  /** Deletes the games that neither a file nor any in a folder names. If one of those cannot be read, all stay. */
  removeUnused(table: Gio.File, saves: Gio.File, remove: (file: Gio.File) => void): void {
    const files = filesIn(saves);
    if (!files) return;
    const texts = [table, ...files].map(readStoredText);
    for (const file of filesIn(this.#folder) ?? []) {
      const key = /([0-9a-f]{64})\.snakegame$/.exec(file.get_uri())?.[1];
      if (key && texts.every((text) => text.ok && !text.value?.includes(key))) remove(file);
    }
  }

  /** Names a game's file. */
  #fileOf(key: string): Gio.File {
    return this.#folder.get_child(`${key}.snakegame`);
  }
}

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import {
  formatGeneratorOptions,
  formatSave,
  parseGeneratorOptions,
  parseSave,
  type Save,
} from '../core/formats/save.ts';
import type { GeneratorOptions } from '../core/generator/generate.ts';
import { areaOf } from '../core/grid.ts';
import { editionOf, OwnFiles, textOf } from './own-files.ts';

export const DEFAULT_GENERATOR_OPTIONS: GeneratorOptions = {
  width: 5,
  height: 5,
  level: 'easy',
  freeEnds: false,
};
/** The menu offers this many games. Beyond as many files, those with nothing to lose are removed. */
const RECENT_GAMES = 10;

/** A game's own file, and the edition of it that this window last knew. */
export interface Slot {
  file: Gio.File;
  edition: string | null;
}

export interface StoredGame {
  readonly save: Save;
  readonly slot: Slot;
}

/** Tells whether a saved game was won. One that Solve filled in is not: Undo still brings the player's links back. */
function isFinished({ puzzle, links, moves, played }: Save): boolean {
  return links === areaOf(puzzle) - 1 && moves[played - 1]?.kind !== 'solve';
}

/** Tells whether a file holds this very game, with at most another time on its clock. */
function holdsSameGame(file: Gio.File, save: Save): boolean {
  const other = parseSave(textOf(file) ?? '');
  return other.ok && formatSave({ ...other.value, seconds: 0 }) === formatSave({ ...save, seconds: 0 });
}

/** Keeps each game in a file of its own under the XDG state folder, and the choices of New Game under the config folder. */
export class GameStore {
  readonly #folder = Gio.File.new_for_path(`${GLib.get_user_state_dir()}/signpost`);
  readonly #generatorOptionsFile = Gio.File.new_for_path(
    `${GLib.get_user_config_dir()}/signpost/new-game.json`,
  );
  readonly #files: OwnFiles;

  /** Takes the way to show a warning. */
  constructor(warn: (message: string) => void) {
    this.#files = new OwnFiles(warn);
  }

  /** What New Game last made. */
  get generatorOptions(): GeneratorOptions {
    return this.#files.read(this.#generatorOptionsFile, parseGeneratorOptions) ?? DEFAULT_GENERATOR_OPTIONS;
  }

  /** Remembers what New Game made. */
  set generatorOptions(options: GeneratorOptions) {
    this.#files.write(this.#generatorOptionsFile, formatGeneratorOptions(options));
  }

  /** Gives a game a file that no other has. */
  newSlot(): Slot {
    return { file: this.#folder.get_child(`${GLib.uuid_string_random()}.json`), edition: null };
  }

  /** Saves a game. If another window has written to its file meanwhile, the game moves to a new one: both survive. */
  save(slot: Slot, save: Save): void {
    if (editionOf(slot.file) !== slot.edition && !holdsSameGame(slot.file, save))
      Object.assign(slot, this.newSlot());
    if (this.#files.write(slot.file, formatSave(save))) slot.edition = editionOf(slot.file);
  }

  /** Gives the game that was played last, unless it was finished. */
  last(): StoredGame | null {
    const [game] = this.#games();
    return game && !isFinished(game.save) ? game : null;
  }

  /** Lists the latest unfinished games, and tidies up on the way. No game with moves is removed unfinished. */
  recent(except: Slot): StoredGame[] {
    const games: StoredGame[] = [];
    let seen = 0;
    for (const game of this.#games()) {
      const { save, slot } = game;
      if (slot.file.equal(except.file)) continue;
      if (++seen > RECENT_GAMES && (isFinished(save) || save.moves.length === 0))
        GLib.unlink(slot.file.get_path() ?? '');
      else if (!isFinished(save) && games.push(game) === RECENT_GAMES) break;
    }
    return games;
  }

  /** Reads the games one by one, newest first. */
  *#games(): Generator<StoredGame> {
    for (const file of this.#filesByAge()) {
      const slot = { file, edition: editionOf(file) };
      const save = this.#files.read(file, parseSave);
      if (save) yield { save, slot };
    }
  }

  /** Lists the saves, newest first. A folder that cannot be listed shows itself at the first save, with a warning. */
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

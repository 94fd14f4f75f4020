import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { GameFolder, type Slot, type StoredGame } from '../../../common/store/game-folder.ts';
import { Settings } from '../../../common/store/settings.ts';
import { type Notify, Store } from '../../../common/store/store.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatFamily, MAX_SAVED_ROLLS, parseFamily } from '../core/save.ts';
import type { FamilySetup } from '../core/setup.ts';
import { type Family, scoreOf } from '../core/state.ts';
import { LAST_SETUP, setupFromTable, setupToTable, type Table } from '../core/table.ts';
import { GameShelf } from './game-shelf.ts';

/** So many won games are kept, for their scores and rematches. Every unfinished one is kept. */
export const KEPT_WON_GAMES = 10;

/** Tells whether a game has anything to lose: a roll, or a score. */
function hasBegun(family: Family): boolean {
  return family.rolls.length > 0 || family.count !== null || scoreOf(family).some((wins) => wins > 0);
}

/** The family's games in the XDG state folder, a file for each set-up, and the last set-up. */
export class FamilyStore {
  readonly #games: GameFolder<Family>;
  readonly #lastSetup: Settings<{ table: Table | null }>;
  readonly #settings: Store;
  readonly #shelf: GameShelf;
  readonly #folder: Gio.File;
  /** Each set-up's game as it was last read or saved. */
  readonly #known = new WeakMap<FamilySetup, StoredGame<Family>>();

  /** Touches no file yet. */
  constructor(notify: Notify, folder = `${GLib.get_user_state_dir()}/snake`) {
    const games = new Store(notify, (reason) => tr('This game is not being saved ({reason}).', { reason }));
    this.#folder = Gio.File.new_for_path(folder);
    this.#shelf = new GameShelf(notify, `${folder}/family-boards`);
    this.#games = new GameFolder(games, `${folder}/family-games`, {
      parse: (text) => parseFamily(text, this.#shelf),
      format: (family) => this.#format(family),
      formatProgress: (family) => this.#format(family),
      writeParts: ({ setup }) => this.#shelf.keep(setup.game),
      whyTooLarge: ({ rolls }) =>
        rolls.length > MAX_SAVED_ROLLS
          ? tr('it has more than {limit} rolls', { limit: MAX_SAVED_ROLLS })
          : null,
    });
    this.#settings = new Store(notify, (reason) =>
      tr('Your settings are not being saved ({reason}).', { reason }),
    );
    this.#lastSetup = new Settings(this.#settings, { ...LAST_SETUP, path: `${folder}/family-table.json` });
  }

  /** Reads the last set-up, or null if there is none or its game is gone. */
  lastSetup(): FamilySetup | null {
    const { table } = this.#lastSetup.read();
    const setup = table && setupFromTable(table, this.#shelf);
    return setup?.ok ? setup.value : null;
  }

  /** Remembers a set-up, to offer it next time. */
  rememberSetup(setup: FamilySetup): void {
    this.#settings.save(this.#shelf, () => this.#shelf.keep(setup.game));
    this.#lastSetup.update({ table: setupToTable(setup, this.#shelf) });
    this.#tidyShelf();
  }

  /** Finds the game that was played last, or null. It may be won: its score and its rematch are still to be had. */
  lastGame(): Family | null {
    const [game] = this.savedGames();
    return game?.save ?? null;
  }

  /** Reads the games one by one, the last played first, but for one that is in play. Saving one goes back to its file. */
  *savedGames(inPlay: Family | null = null): Generator<StoredGame<Family>> {
    const playedFile = inPlay && this.#known.get(inPlay.setup)?.slot.file;
    for (const game of this.#games.games()) {
      if (!hasBegun(game.save) || playedFile?.equal(game.slot.file)) continue;
      this.#known.set(game.save.setup, game);
      yield game;
    }
  }

  /** Saves a game that has changed. */
  save(family: Family): void {
    const known = this.#known.get(family.setup);
    if (known ? this.#format(known.save) === this.#format(family) : !hasBegun(family)) return;
    const slot = known?.slot ?? this.#games.newSlot();
    slot.usedAt = GLib.get_real_time();
    this.#known.set(family.setup, { save: family, slot });
    if (this.#games.save(slot, family) && !known) this.#removeOldWonGames();
  }

  /** Tries the failed saves again, and returns the reason if a game is still not saved. */
  retry(): string | null {
    return this.#games.retry(hasBegun);
  }

  /** Deletes a game, or returns the reason why it could not. */
  delete(slot: Slot): string | null {
    const reason = this.#games.delete(slot);
    this.#tidyShelf();
    return reason;
  }

  /** Writes a save's text. */
  #format(family: Family): string {
    return formatFamily(family, this.#shelf);
  }

  /** Removes the copies of games that no save needs any more. */
  #tidyShelf(): void {
    const [table, saves] = ['family-table.json', 'family-games'].map((name) => this.#folder.get_child(name));
    this.#shelf.removeUnused(table, saves, (file) => this.#settings.delete(file));
  }

  /** Removes the won games beyond those that are kept. */
  #removeOldWonGames(): void {
    const won = [...this.#games.games()].filter(({ save }) => save.match.winner !== null);
    for (const { slot } of won.slice(KEPT_WON_GAMES)) this.delete(slot);
  }
}

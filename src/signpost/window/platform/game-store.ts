import GLib from 'gi://GLib';
import { GameFolder, type Slot, type StoredGame } from '../../../common/store/game-folder.ts';
import { type Notify, Store } from '../../../common/store/store.ts';
import { tr } from '../../../common/view/translate.ts';
import { isWon } from '../../play/core/win.ts';
import type { Day } from '../../puzzle/core/dates.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import type { GameRecord } from '../../puzzle/core/formats/record.ts';
import { formatSave, parseStoredSave, type Save } from '../../puzzle/core/formats/save.ts';

/** A page of the menu offers this many games. Beyond as many files, those that are won or untouched are removed. */
export const RECENT_GAMES = 10;

/** So many games with no move are kept, besides the newest. */
const UNTOUCHED_GAMES = 2;

/** Signpost's games in the XDG state folder: which of them are offered, and which are removed. */
export class GameStore extends GameFolder<Save> {
  /** Touches no file yet. */
  constructor(notify: Notify, path = `${GLib.get_user_state_dir()}/signpost`) {
    const store = new Store(notify, (reason) =>
      tr('Your progress is not being saved ({reason}). Use Save As to keep it elsewhere.', { reason }),
    );
    super(store, path, {
      parse: parseStoredSave,
      format: formatSave,
      formatProgress: (save) => formatSave({ ...save, seconds: 0, level: null, zoom: undefined }),
    });
  }

  /** Saves a game. A new one pushes out old ones with no move. */
  override save(slot: Slot, save: Save): boolean {
    const isNew = slot.text === null;
    const saved = super.save(slot, save);
    if (saved && isNew) this.#removeUntouched(slot);
    return saved;
  }

  /** Finds the game that was played last, unless it was won. */
  last(): StoredGame<Save> | null {
    const [game] = this.games();
    return game && !isWon(game.save) ? game : null;
  }

  /** Finds the latest game of a day's puzzle, won or not. One with moves comes before one with none. */
  daily(date: string): StoredGame<Save> | undefined {
    const games = [...this.games()].filter(({ save }) => save.daily === date);
    return games.find(({ save }) => save.moves.length > 0) ?? games[0];
  }

  /** Finds the player's own game of a daily that has been opened afresh, so that a day has one game. */
  ownGameOf({ daily, puzzle, moves }: GameRecord): StoredGame<Save> | undefined {
    const game = daily && moves.length === 0 ? this.daily(daily) : undefined;
    return game && formatId(game.save.puzzle) === formatId(puzzle) ? game : undefined;
  }

  /** Gives the days that have an unfinished game with moves, last used no earlier than `since` microseconds. */
  *begunDays(since = 0): Generator<Day> {
    for (const { save, slot } of this.games()) {
      if (slot.usedAt < since) return;
      if (save.daily && save.moves.length > 0 && !isWon(save)) yield save.daily;
    }
  }

  /**
   * Lists the unfinished games, latest first, and removes old saves on the way. No game with moves is removed unfinished,
   * and one with none gets only a place that is left over on the first page.
   */
  recent(except: Slot): StoredGame<Save>[] {
    const [played, untouched]: StoredGame<Save>[][] = [[], []];
    let seen = 0;
    for (const game of this.games()) {
      const { save, slot } = game;
      if (slot.file.equal(except.file)) continue;
      const won = isWon(save);
      if (++seen > RECENT_GAMES && (won || save.moves.length === 0)) this.delete(slot);
      else if (save.moves.length === 0) untouched.push(game);
      else if (!won) played.push(game);
    }
    return [...played, ...untouched]
      .slice(0, Math.max(RECENT_GAMES, played.length))
      .sort((first, second) => second.slot.usedAt - first.slot.usedAt);
  }

  /** Removes all but a few of the games with no move. Each new game does this, so only the latest files are read. */
  #removeUntouched(except: Slot): void {
    let [seen, untouched] = [0, 0];
    for (const { save, slot } of this.games()) {
      if (save.moves.length === 0 && !slot.file.equal(except.file) && ++untouched > UNTOUCHED_GAMES)
        this.delete(slot);
      if (++seen === 2 * RECENT_GAMES) return;
    }
  }
}

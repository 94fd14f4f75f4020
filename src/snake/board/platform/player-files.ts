import GLib from 'gi://GLib';
import * as v from 'valibot';
import { Settings } from '../../../common/store/settings.ts';
import { type Notify, Store } from '../../../common/store/store.ts';
import { tr } from '../../../common/view/translate.ts';
import { boardContent, isNewBest, type Standing, standingOf } from '../../solitaire/core/best-games.ts';
import type { Player } from '../core/match.ts';
import { PREFERENCES_FILE, type Preferences } from './preferences.ts';

/** Keeps the player's preferences, and the fewest moves on each board under a hash of its content. */
export class PlayerFiles {
  readonly #preferences: Settings<Preferences>;
  readonly #bestGames: Settings<{ moves: Record<string, number> }>;

  /** Touches no file yet. */
  constructor(notify: Notify) {
    const store = new Store(notify, (reason) =>
      tr('Your settings and best games are not being saved ({reason}).', { reason }),
    );
    this.#preferences = new Settings(store, PREFERENCES_FILE);
    this.#bestGames = new Settings(store, {
      path: `${GLib.get_user_state_dir()}/snake/best-games.json`,
      version: 1,
      schema: v.object({ moves: v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(1))) }),
      defaults: { moves: {} },
    });
  }

  /** Stores some preferences, and keeps the others. */
  remember(changes: Partial<Preferences>): void {
    this.#preferences.update(changes);
  }

  /** Compares a won game with the best on its board, and stores it if it is the new best. */
  recordWin(player: Player): Standing {
    const content = boardContent(player.pawn.board);
    const key = String(GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, content, -1));
    const standing = standingOf(player, this.#bestGames.read().moves[key]);
    if (isNewBest(standing))
      this.#bestGames.update(({ moves }) => ({
        moves: { ...moves, [key]: Math.min(player.pawn.moves, moves[key] ?? Infinity) },
      }));
    return standing;
  }
}

import GLib from 'gi://GLib';
import * as v from 'valibot';
import type { StoredFault } from '../../common/core/versioned-json.ts';
import { OwnFiles } from '../../common/platform/own-files.ts';
import { Settings } from '../../common/platform/settings.ts';
import { tr } from '../../common/view/translate.ts';
import { boardContent, isNewBest, type Standing, standingOf } from '../core/best-games.ts';
import type { Player } from '../core/match.ts';
import { LOOKS } from '../view/palette.ts';
import { PREFERENCES_FILE, type Preferences } from './preferences.ts';

/** Puts what is wrong with a stored file into words. */
export function describeStoredFault(fault: StoredFault): string {
  return fault.kind === 'newer-save'
    ? tr('it is from a newer version')
    : tr('it is damaged at {text}', { text: fault.text });
}

/** Keeps the player's preferences, and the fewest moves on each board under a hash of its content. */
export class PlayerFiles {
  readonly #preferences: Settings<Preferences>;
  readonly #bestGames: Settings<{ moves: Record<string, number> }>;

  /** Touches no file yet. `warn` hears of a file that cannot be read or written. */
  constructor(warn: (message: string) => void) {
    const files = new OwnFiles({
      show: warn,
      describeFault: describeStoredFault,
      describeFailedWrite: (reason) =>
        tr('Your settings and best games are not being saved ({reason}).', { reason }),
    });
    this.#preferences = new Settings(files, {
      ...PREFERENCES_FILE,
      schema: v.object({ look: v.picklist(LOOKS), sound: v.boolean() }),
    });
    this.#bestGames = new Settings(files, {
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
    const content = boardContent(player.game.board);
    const key = String(GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, content, -1));
    const { moves } = this.#bestGames.read();
    const standing = standingOf(player, moves[key]);
    if (isNewBest(standing)) this.#bestGames.update({ moves: { ...moves, [key]: player.game.moves } });
    return standing;
  }
}

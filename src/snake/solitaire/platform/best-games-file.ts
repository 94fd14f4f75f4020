import GLib from 'gi://GLib';
import * as v from 'valibot';
import { Settings } from '../../../common/store/settings.ts';
import type { Store } from '../../../common/store/store.ts';
import type { Player } from '../../board/core/match.ts';
import { boardContent, isNewBest, type Standing, standingOf } from '../core/best-games.ts';

/** Compares a won game with the best on its board, and stores it if it is the new best. A board is known by a hash. */
export function recordWin(store: Store, player: Player): Standing {
  const bestGames = new Settings<{ moves: Record<string, number> }>(store, {
    path: `${GLib.get_user_state_dir()}/snake/best-games.json`,
    version: 1,
    schema: v.object({ moves: v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(1))) }),
    defaults: { moves: {} },
  });
  const content = boardContent(player.pawn.board);
  const key = String(GLib.compute_checksum_for_string(GLib.ChecksumType.SHA256, content, -1));
  const standing = standingOf(player, bestGames.read().moves[key]);
  if (isNewBest(standing))
    bestGames.update(({ moves }) => ({
      moves: { ...moves, [key]: Math.min(player.pawn.moves, moves[key] ?? Infinity) },
    }));
  return standing;
}

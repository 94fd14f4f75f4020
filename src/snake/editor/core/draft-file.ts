import * as v from 'valibot';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../common/core/versioned-json.ts';
import { MAX_SIDE, squareShape } from '../../board/core/board.ts';
import { type Game, plainGame, withSquares } from '../../board/core/game.ts';
import { gameFromJson, gameToJson } from '../../board/core/game-file.ts';

const VERSION = 3;
const INTEGER = v.pipe(v.number(), v.safeInteger());
/** The jumps may break the rules, as those in the editor may. So they are stored beside the game, which may not. */
const JUMPS = v.array(v.object({ from: INTEGER, to: INTEGER }));
const SCHEMA = v.variant('version', [
  v.object({ version: v.literal(VERSION), jumps: JUMPS, game: v.unknown() }),
  v.object({
    version: v.picklist([1, 2]),
    side: v.pipe(INTEGER, v.minValue(1), v.maxValue(MAX_SIDE)),
    jumps: JUMPS,
    labels: v.array(v.tuple([v.pipe(INTEGER, v.minValue(1)), v.string()])),
  }),
]);

/** Reads a draft file. The labels of version 2 become the squares' text. */
export function parseDraftFile(text: string): Result<Game, StoredFault> {
  const parsed = parseVersioned(text, { version: VERSION, schema: SCHEMA });
  if (!parsed.ok) return parsed;
  const draft = parsed.value;
  if (draft.version !== VERSION) {
    const words = draft.labels.map(([square, label]) => [square, { text: label }] as const);
    return success(withSquares(plainGame({ ...squareShape(draft.side), jumps: draft.jumps }), words));
  }
  const game = gameFromJson(draft.game);
  return game.ok
    ? success({ ...game.value, jumps: draft.jumps })
    : failure({ kind: 'bad-record', text: 'game' });
}

/** Writes a draft file. */
export function formatDraftFile(game: Game): string {
  return formatVersioned({ jumps: game.jumps, game: gameToJson({ ...game, jumps: [] }) }, VERSION);
}

import * as v from 'valibot';
import { type Result, success } from '../../../common/core/result.ts';
import type { JsonFormat, UnusableFile } from '../../../common/core/versioned-json.ts';
import { type Board, MAX_SIDE, squareShape } from '../../board/core/board.ts';
import { findJumpFaults } from '../../board/core/board-rules.ts';
import type { Game } from '../../board/core/game.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { DEFAULT_RULES, FINISHES, hasUsualDie, MAX_FACES } from '../../board/core/rules.ts';
import { type FamilySetup, MAX_NAME_LENGTH } from './setup.ts';

// Stored files call a set-up a "table".

export const SAVE_VERSION = 2;

/** Where the games of stored set-ups are kept. A game may be megabytes long, so a set-up has only its key. */
export interface Shelf {
  readonly keyOf: (game: Game) => string;
  readonly find: (key: string) => Result<Game, UnusableFile>;
  /** Makes the game of a version 1 set-up, which has a board and the URI of a file with its words. */
  readonly withWords: (board: Board, labelFile?: string) => Game;
}

/** Accepts the whole numbers in a range. */
export function whole(lowest: number, highest = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

const SWITCH = v.optional(v.boolean(), false);
const FINISH = v.optional(v.picklist(FINISHES), DEFAULT_RULES.finish);

const SEAT = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => [...name].length <= MAX_NAME_LENGTH),
  ),
  pawn: whole(0, MAX_PLAYERS - 1),
  computer: SWITCH,
  counts: SWITCH,
  team: SWITCH,
});

const PLAYERS = v.pipe(v.array(SEAT), v.minLength(1), v.maxLength(MAX_PLAYERS));

const RULES = v.pipe(
  v.object({
    finish: FINISH,
    dice: v.pipe(v.array(whole(1, MAX_FACES)), v.minLength(1), v.maxLength(2)),
    sixAgain: SWITCH,
    sixToStart: SWITCH,
    bump: SWITCH,
  }),
  v.check((rules) => hasUsualDie(rules) || !(rules.sixAgain || rules.sixToStart)),
);

const TABLE_2 = v.object({
  game: v.pipe(v.string(), v.regex(/^[0-9a-f]+$/)),
  name: v.string(),
  players: PLAYERS,
  rules: RULES,
  wrongGoesBack: SWITCH,
  newBoards: SWITCH,
});

const TABLE_1 = v.object({
  board: v.pipe(
    v.object({ side: whole(1, MAX_SIDE), jumps: v.array(v.object({ from: whole(1), to: whole(1) })) }),
    v.transform(({ side, jumps }) => ({ ...squareShape(side), jumps })),
    v.check((board) => findJumpFaults(board).length === 0),
  ),
  boardName: v.string(),
  labelFile: v.optional(v.string()),
  players: PLAYERS,
  finish: FINISH,
  sixAgain: SWITCH,
  counting: SWITCH,
});

/** A stored set-up of either version. */
export const TABLE = v.lazy((table) => (v.is(v.object({ board: v.unknown() }), table) ? TABLE_1 : TABLE_2));
export type Table = v.InferOutput<typeof TABLE>;

/** The file of the set-up that is offered next time. */
export const LAST_SETUP: JsonFormat<{ table: Table | null }> & { defaults: { table: null } } = {
  version: SAVE_VERSION,
  schema: v.object({ table: v.nullable(TABLE) }),
  defaults: { table: null },
};

/** Puts a set-up into the form in which it is stored. */
export function setupToTable(setup: FamilySetup, shelf: Shelf): Table {
  const { game, name, players, rules, wrongGoesBack, newBoards } = setup;
  const stored = { ...rules, dice: [...rules.dice] };
  return { game: shelf.keyOf(game), name, players: [...players], rules: stored, wrongGoesBack, newBoards };
}

/** Fetches a stored set-up's game. */
export function setupFromTable(table: Table, shelf: Shelf): Result<FamilySetup, UnusableFile> {
  if ('board' in table) {
    const { board, boardName: name, labelFile, finish, sixAgain, counting } = table;
    const players = table.players.map((player) => ({ ...player, counts: counting && !player.computer }));
    const rules = { ...DEFAULT_RULES, finish, sixAgain };
    return success({
      game: shelf.withWords(board, labelFile),
      name,
      players,
      rules,
      wrongGoesBack: false,
      newBoards: false,
    });
  }
  const game = shelf.find(table.game);
  return game.ok ? success({ ...table, game: game.value }) : game;
}

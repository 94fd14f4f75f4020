import * as v from 'valibot';
import { failure, type Result, success } from '../../../common/core/result.ts';
import {
  formatVersioned,
  type JsonFormat,
  parseVersioned,
  type StoredFault,
} from '../../../common/core/versioned-json.ts';
import { MAX_SIDE, squareShape } from '../../board/core/board.ts';
import { findJumpFaults } from '../../board/core/board-rules.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { FINISHES } from '../../board/core/rules.ts';
import { countOf } from './counting.ts';
import { type FamilySetup, MAX_NAME_LENGTH, USUAL_RULES } from './setup.ts';
import { type Family, MAX_ROLL, newFamily, phaseOf, replay } from './state.ts';

const VERSION = 2;
/** A save is opened by playing its rolls again, so their number is bounded: this is more than a day of play. */
export const MAX_SAVED_ROLLS = 100_000;

/** Accepts the whole numbers in a range. */
function whole(lowest: number, highest = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

const SIDE = whole(1, MAX_SIDE);
const JUMPS = v.array(v.object({ from: whole(1), to: whole(1) }));

/** Version 1 has a side in place of columns and rows. */
const BOARD = v.pipe(
  v.union([
    v.object({ columns: SIDE, rows: SIDE, jumps: JUMPS }),
    v.pipe(
      v.object({ side: SIDE, jumps: JUMPS }),
      v.transform(({ side, jumps }) => ({ ...squareShape(side), jumps })),
    ),
  ]),
  v.check((board) => findJumpFaults(board).length === 0),
);

const SEAT = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => [...name].length <= MAX_NAME_LENGTH),
  ),
  pawn: whole(0, MAX_PLAYERS - 1),
  computer: v.optional(v.boolean(), false),
});

const SETUP = v.object({
  board: BOARD,
  boardName: v.string(),
  labelFile: v.optional(v.string()),
  players: v.pipe(v.array(SEAT), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  finish: v.optional(v.picklist(FINISHES), USUAL_RULES.finish),
  sixAgain: v.optional(v.boolean(), USUAL_RULES.sixAgain),
  counting: v.optional(v.boolean(), USUAL_RULES.counting),
});

const ROLLS = v.pipe(v.string(), v.maxLength(MAX_SAVED_ROLLS), v.regex(/^[1-9]*$/));

const SAVE = v.object({
  // Stored files call the set-up "table".
  table: SETUP,
  first: whole(0),
  earlierWins: v.array(whole(0)),
  rolls: ROLLS,
  playingOn: v.boolean(),
  count: v.nullable(v.object({ roll: whole(1, MAX_ROLL), done: whole(0) })),
  takeBackTo: v.nullable(whole(0)),
  owedRolls: ROLLS,
});

/** The file of the set-up that is offered next time. */
export const LAST_SETUP: JsonFormat<{ table: FamilySetup | null }> & { defaults: { table: null } } = {
  version: VERSION,
  schema: v.object({ table: v.nullable(SETUP) }),
  defaults: { table: null },
};

/** Writes a game as its set-up and its rolls. Squares, places and whose turn it is follow from those. */
export function formatFamily(family: Family): string {
  const { setup, first, earlierWins, rolls, playingOn, takeBackTo, owedRolls } = family;
  const count = family.count && { roll: family.count.roll, done: family.count.done };
  return formatVersioned(
    { table: setup, first, earlierWins, rolls, playingOn, count, takeBackTo, owedRolls },
    VERSION,
  );
}

/** Names the field of a save that does not fit the others. */
function damagedAt(field: keyof Family): Result<never, StoredFault> {
  return failure({ kind: 'bad-record', text: field });
}

/** Reads a saved game by playing it again, so that it can only hold what the rules allow. */
export function parseFamily(text: string): Result<Family, StoredFault> {
  const parsed = parseVersioned(text, {
    version: VERSION,
    schema: SAVE,
    defaults: { first: 0, playingOn: false, count: null, takeBackTo: null, owedRolls: '' },
  });
  if (!parsed.ok) return parsed;
  const { table: setup, first, earlierWins, rolls, playingOn, count, takeBackTo, owedRolls } = parsed.value;
  if (first >= setup.players.length) return damagedAt('first');
  if (earlierWins.length !== setup.players.length) return damagedAt('earlierWins');
  const played = replay(newFamily(setup, first, earlierWins), rolls, playingOn);
  if (played.rolls !== rolls) return damagedAt('rolls');
  const family = { ...played, takeBackTo, owedRolls };
  if (!count)
    return takeBackTo === null || takeBackTo < rolls.length ? success(family) : damagedAt('takeBackTo');
  const begun = setup.counting && phaseOf(family) === 'roll' ? countOf(family, count.roll) : null;
  if (!begun || count.done >= begun.steps.length) return damagedAt('count');
  if (takeBackTo !== rolls.length) return damagedAt('takeBackTo');
  return success({ ...family, count: { ...begun, done: count.done } });
}

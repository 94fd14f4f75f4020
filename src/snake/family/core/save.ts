import * as v from 'valibot';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { formatVersioned, parseVersioned, type UnusableFile } from '../../../common/core/versioned-json.ts';
import { countOf } from './counting.ts';
import { MAX_TYPED, VERDICTS } from './question.ts';
import { canShow, type Roll } from './roll.ts';
import type { FamilySetup } from './setup.ts';
import { type Family, newFamily, phaseOf, replay, replayToCard } from './state.ts';
import { SAVE_VERSION, type Shelf, setupFromTable, setupToTable, TABLE, whole } from './table.ts';

/** A save is opened by playing its rolls again, so their number is bounded: this is more than a day of play. */
export const MAX_SAVED_ROLLS = 100_000;
/** Version 1 took any digit for a roll of the usual die, and its games go on with those rolls in them. */
const HIGHEST_DIGIT = 9;

/** Version 1 has one die, so its roll is a number and its rolls are a text of digits. */
const ROLL = v.union([
  v.array(whole(1)),
  v.pipe(
    whole(1),
    v.transform((face) => [face]),
  ),
]);
const DIGITS = v.pipe(
  v.string(),
  v.transform((digits) => [...digits].map((digit) => [Number(digit)])),
);
const ROLLS = v.pipe(v.union([v.array(v.array(whole(1))), DIGITS]), v.maxLength(MAX_SAVED_ROLLS));

const TYPED = v.pipe(v.string(), v.maxLength(MAX_TYPED), v.regex(/^(-?\d+)?$/));

const SAVE = v.object({
  table: TABLE,
  first: whole(0),
  earlierWins: v.array(whole(0)),
  rolls: ROLLS,
  entered: v.array(whole(1)),
  playingOn: v.boolean(),
  count: v.nullable(v.object({ roll: ROLL, done: whole(0) })),
  question: v.nullable(v.object({ shown: v.boolean(), typed: TYPED })),
  answers: v.array(v.object({ roll: whole(0), verdict: v.picklist(VERDICTS), typed: TYPED })),
  takeBackTo: v.nullable(whole(0)),
  owedRolls: ROLLS,
});

/** Writes a game as its set-up, rolls and verdicts. Squares, places, missed turns and whose turn it is follow from those. */
export function formatFamily(family: Family, shelf: Shelf): string {
  const { first, earlierWins, rolls, entered, playingOn, takeBackTo, owedRolls } = family;
  const table = setupToTable(family.setup, shelf);
  const count = family.count && { roll: family.count.roll, done: family.count.done };
  const question = family.question && { shown: family.question.shown, typed: family.question.typed };
  const answers = family.answers.map(({ roll, verdict, typed }) => ({ roll, verdict, typed }));
  return formatVersioned(
    { table, first, earlierWins, rolls, entered, playingOn, count, question, answers, takeBackTo, owedRolls },
    SAVE_VERSION,
  );
}

/** Names the field of a save that does not fit the others. */
function damagedAt(field: keyof Family): Result<never, UnusableFile> {
  return failure({ kind: 'bad-record', text: field });
}

/** Tells whether a saved roll is one of a set-up's dice. */
function fitsDice({ rules: { dice } }: FamilySetup, roll: Roll): boolean {
  return (
    roll.length === dice.length &&
    roll.every((face, die) => canShow(Math.max(dice[die], HIGHEST_DIGIT), face))
  );
}

/** Plays a save's rolls again, so that it can only hold what the rules allow. */
function restore(setup: FamilySetup, save: v.InferOutput<typeof SAVE>): Result<Family, UnusableFile> {
  const { first, earlierWins, rolls, entered, playingOn, count, question, answers, takeBackTo, owedRolls } =
    save;
  if (first >= setup.players.length) return damagedAt('first');
  if (earlierWins.length !== setup.players.length) return damagedAt('earlierWins');
  for (const field of ['rolls', 'owedRolls'] as const)
    if (!save[field].every((roll) => fitsDice(setup, roll))) return damagedAt(field);
  const fresh = newFamily(setup, first, earlierWins);
  const played = question
    ? replayToCard(fresh, rolls, playingOn, answers, question)
    : replay(fresh, rolls, playingOn, answers);
  if (!played) return damagedAt('question');
  if (played.answers.length !== answers.length) return damagedAt('answers');
  if (question && takeBackTo !== rolls.length - 1) return damagedAt('takeBackTo');
  if (played.rolls.length !== rolls.length) return damagedAt('rolls');
  const mayRoll = phaseOf(played) === 'roll';
  if (entered.length > 0 && (count || !mayRoll || !fitsDice(setup, [...entered, 1])))
    return damagedAt('entered');
  const family = { ...played, entered, takeBackTo, owedRolls };
  if (!count)
    return takeBackTo === null || takeBackTo < rolls.length ? success(family) : damagedAt('takeBackTo');
  const { counts } = setup.players[played.match.turn];
  const begun = counts && mayRoll && fitsDice(setup, count.roll) ? countOf(family, count.roll) : null;
  if (!begun || count.done >= begun.steps.length) return damagedAt('count');
  if (takeBackTo !== rolls.length) return damagedAt('takeBackTo');
  return success({ ...family, count: { ...begun, done: count.done } });
}

/** Reads a saved game of any version. */
export function parseFamily(text: string, shelf: Shelf): Result<Family, UnusableFile> {
  const parsed = parseVersioned(text, {
    version: SAVE_VERSION,
    schema: SAVE,
    defaults: {
      first: 0,
      entered: [],
      playingOn: false,
      count: null,
      question: null,
      answers: [],
      takeBackTo: null,
      owedRolls: [],
    },
  });
  if (!parsed.ok) return parsed;
  const setup = setupFromTable(parsed.value.table, shelf);
  return setup.ok ? restore(setup.value, parsed.value) : setup;
}

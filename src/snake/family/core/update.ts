import type { Random } from '../../../common/core/random.ts';
import { hasWon, rollDie } from '../../board/core/pawn.ts';
import { DIE_FACES } from '../../board/core/rules.ts';
import { countOf, judgeSquare } from './counting.ts';
import type { FamilyEvent, FamilyIntent, FamilyUpdate } from './events.ts';
import type { FamilySetup } from './setup.ts';
import {
  type Count,
  type Family,
  MAX_ROLL,
  makeRoll,
  newFamily,
  phaseOf,
  playOn,
  replay,
  scoreOf,
} from './state.ts';

/** Announces a new game. */
function started(family: Family): FamilyUpdate {
  return { family, events: [{ kind: 'started', seat: family.first }] };
}

/** Starts a set-up's first game. */
export function startFamily(setup: FamilySetup): FamilyUpdate {
  return started(newFamily(setup));
}

/** Makes a roll's move, and tells what follows from it. */
function moveBy(before: Family, roll: number): FamilyUpdate {
  const family = makeRoll(before, roll);
  const { match, places, playingOn, setup } = family;
  const seat = before.match.turn;
  const player = match.players[seat];
  const finished = hasWon(player.pawn);
  const events: FamilyEvent[] = [{ kind: 'moved', seat, player, hopsSeen: before.count?.done ?? 0 }];
  if (finished)
    events.push(
      playingOn ? { kind: 'placed', seat, place: places.indexOf(seat) + 1 } : { kind: 'won', seat, player },
    );
  if (match.winner === null)
    events.push({ kind: 'turn', seat: match.turn, again: setup.sixAgain && roll === DIE_FACES && !finished });
  else if (playingOn) events.push({ kind: 'over', seat: places[places.length - 1] });
  return { family, events };
}

/** Takes a person's roll, which is from now on the one that can be taken back. */
function rollByHand(before: Family, roll: number): FamilyUpdate {
  const family = { ...before, takeBackTo: before.rolls.length };
  const count = family.setup.counting ? countOf(family, roll) : null;
  if (!count) return moveBy(family, roll);
  return {
    family: { ...family, count },
    events: [{ kind: 'count-started', seat: family.match.turn, count }],
  };
}

/** Rolls for the computer: what it rolled before a take-back, or else the die. */
function rollForComputer(family: Family, dice: Random): FamilyUpdate {
  const { owedRolls } = family;
  return moveBy(
    { ...family, owedRolls: owedRolls.slice(1) },
    owedRolls ? Number(owedRolls[0]) : rollDie(dice),
  );
}

/** Brings the counting pawn to a square, or corrects the child and leaves it where it is. */
function countTo(family: Family, count: Count, square: number): FamilyUpdate {
  const seat = family.match.turn;
  const verdict = judgeSquare(count, square);
  if (typeof verdict === 'string')
    return { family, events: [{ kind: 'corrected', seat, count, miscount: verdict }] };
  if (verdict === count.steps.length) return moveBy(family, count.roll);
  const next = { ...count, done: verdict };
  return { family: { ...family, count: next }, events: [{ kind: 'stepped', seat, count: next }] };
}

/** Goes back to before a person's roll, which `kept` rolls preceded. Only computers have rolled since. */
function takeBack(before: Family, kept: number): FamilyUpdate {
  const { rolls, count, playingOn, owedRolls } = before;
  const family = {
    ...replay(before, rolls.slice(0, kept), playingOn),
    owedRolls: rolls.slice(kept + 1) + owedRolls,
  };
  const roll = count?.roll ?? Number(rolls[kept]);
  return { family, events: [{ kind: 'taken-back', seat: family.match.turn, roll }] };
}

/** Starts the next game with the next player. A game that nobody has won just starts again. */
function rematch(family: Family): FamilyUpdate {
  const { setup, first, places } = family;
  const next = places.length > 0 ? (first + 1) % setup.players.length : first;
  return started(newFamily(setup, next, scoreOf(family)));
}

/** Carries out an intent. Only `roll` and `computer-roll` draw on `dice`. */
export function applyFamilyIntent(family: Family, intent: FamilyIntent, dice: Random): FamilyUpdate {
  const { count, takeBackTo } = family;
  const phase = phaseOf(family);
  const ignored = { family, events: [] };
  switch (intent.kind) {
    case 'roll':
      return phase === 'roll' ? rollByHand(family, rollDie(dice)) : ignored;
    case 'real-roll': {
      const { roll } = intent;
      const possible = Number.isInteger(roll) && roll >= 1 && roll <= MAX_ROLL;
      return phase === 'roll' && possible ? rollByHand(family, roll) : ignored;
    }
    case 'computer-roll':
      return phase === 'computer' ? rollForComputer(family, dice) : ignored;
    case 'step':
      return count ? countTo(family, count, count.steps[count.done]) : ignored;
    case 'pick':
      return count ? countTo(family, count, intent.square) : ignored;
    case 'take-back':
      return takeBackTo === null ? ignored : takeBack(family, takeBackTo);
    case 'play-on': {
      if (phase !== 'won') return ignored;
      const next = { ...playOn(family), takeBackTo: null };
      return { family: next, events: [{ kind: 'playing-on', seat: next.match.turn }] };
    }
    case 'rematch':
      return rematch(family);
  }
}

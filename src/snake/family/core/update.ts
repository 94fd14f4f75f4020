import type { Random } from '../../../common/core/random.ts';
import { countOf, judgeSquare } from './counting.ts';
import type { FamilyEvent, FamilyIntent, FamilyUpdate } from './events.ts';
import { hidesAnswer, isSum, MAX_TYPED, type Question, type Verdict, wholeNumberOf } from './question.ts';
import { canShow, type Roll, throwDice, totalOf } from './roll.ts';
import type { FamilySetup } from './setup.ts';
import {
  ask,
  type Count,
  type Family,
  judge,
  makeRoll,
  newFamily,
  type Played,
  phaseOf,
  playOn,
  replay,
  replayToCard,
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

/** Tells of a move that has ended, and of what follows from it. */
function tellOf({ family, events: happened }: Played, hopsSeen = 0): FamilyUpdate {
  const { match, places, playingOn } = family;
  const events = happened.flatMap((event): FamilyEvent[] => {
    if (event.kind === 'started' || event.kind === 'again') return [];
    const { seat } = event;
    if (event.kind === 'moved') return [{ ...event, hopsSeen }];
    return [
      event.kind === 'won' && playingOn ? { kind: 'placed', seat, place: places.indexOf(seat) + 1 } : event,
    ];
  });
  const again = happened.find((event) => event.kind === 'again')?.reason ?? null;
  if (match.winner === null) events.push({ kind: 'turn', seat: match.turn, again });
  else if (playingOn) events.push({ kind: 'over', seat: places[places.length - 1] });
  return { family, events };
}

/** Makes a roll's move. If the table `asks` and the pawn comes to rest on a card, the rest of the move waits. */
function moveBy(before: Family, roll: Roll, asks: boolean): FamilyUpdate {
  const hopsSeen = before.count?.done ?? 0;
  const family = asks ? ask(before, roll) : null;
  if (!family) return tellOf(makeRoll(before, roll), hopsSeen);
  const seat = family.match.turn;
  return {
    family,
    events: [
      { kind: 'moved', seat, player: family.match.players[seat], hopsSeen },
      { kind: 'asked', seat },
    ],
  };
}

/** Shows a card's answer. What was typed counts only if it is a number, and the card a sum. */
function showAnswer(family: Family, question: Question, text: string): FamilyUpdate {
  const number = (isSum(question.card) && wholeNumberOf(text)) || '';
  const typed = number.length <= MAX_TYPED ? number : '';
  return {
    family: { ...family, question: { ...question, shown: true, typed } },
    events: [{ kind: 'answer-shown', seat: family.match.turn }],
  };
}

/** Closes a card with a verdict. The move that led to it has been told already. */
function closeCard(before: Family, question: Question, verdict: Verdict): FamilyUpdate {
  const seat = before.match.turn;
  const judgement = { roll: before.rolls.length - 1, verdict, typed: question.typed };
  const { family, events } = tellOf(judge(before, question, judgement));
  const { square } = family.match.players[seat].pawn;
  const back: FamilyEvent[] = square === question.square ? [] : [{ kind: 'sent-back', seat, square }];
  return {
    family,
    events: [{ kind: 'judged', seat, verdict }, ...back, ...events.filter(({ kind }) => kind !== 'moved')],
  };
}

/** Takes a person's roll, which is from now on the one that can be taken back. */
function rollByHand(before: Family, roll: Roll, asks: boolean): FamilyUpdate {
  const family = { ...before, entered: [], takeBackTo: before.rolls.length };
  const count = family.setup.players[family.match.turn].counts ? countOf(family, roll) : null;
  if (!count) return moveBy(family, roll, asks);
  return {
    family: { ...family, count },
    events: [{ kind: 'count-started', seat: family.match.turn, count }],
  };
}

/** Takes what one real die shows, and makes the roll once every die is entered. */
function enterFace(family: Family, face: number, asks: boolean): FamilyUpdate {
  const seat = family.match.turn;
  const { dice } = family.setup.rules;
  const faces = dice[family.entered.length];
  if (!canShow(faces, face)) return { family, events: [{ kind: 'no-such-face', seat, faces }] };
  const entered = [...family.entered, face];
  if (entered.length === dice.length) return rollByHand(family, entered, asks);
  return { family: { ...family, entered }, events: [{ kind: 'entered', seat, face }] };
}

/** Rolls for the computer: what it rolled before a take-back, or else the dice. */
function rollForComputer(family: Family, dice: Random): FamilyUpdate {
  const [roll = throwDice(family.setup.rules, dice), ...owedRolls] = family.owedRolls;
  return moveBy({ ...family, owedRolls }, roll, false);
}

/** Brings the counting pawn to a square, or corrects the child and leaves it where it is. */
function countTo(family: Family, count: Count, square: number, asks: boolean): FamilyUpdate {
  const seat = family.match.turn;
  const verdict = judgeSquare(count, square);
  if (typeof verdict === 'string')
    return { family, events: [{ kind: 'corrected', seat, count, miscount: verdict }] };
  if (verdict === count.steps.length) return moveBy(family, count.roll, asks);
  const next = { ...count, done: verdict };
  return { family: { ...family, count: next }, events: [{ kind: 'stepped', seat, count: next }] };
}

/** Tells of a roll that is taken back. */
function takenBack(family: Family, roll: Roll): FamilyUpdate {
  return { family, events: [{ kind: 'taken-back', seat: family.match.turn, roll: totalOf(roll) }] };
}

/** Goes back to before a person's roll, which `kept` rolls preceded, or first to its card. Only computers have rolled since. */
function takeBack(before: Family, kept: number): FamilyUpdate {
  const { rolls, count, playingOn, answers } = before;
  const owedRolls = [...rolls.slice(kept + 1), ...before.owedRolls];
  const last = answers.at(-1);
  const asked =
    last?.roll === kept &&
    replayToCard(before, rolls.slice(0, kept + 1), playingOn, answers, { shown: true, typed: last.typed });
  if (asked)
    return {
      family: { ...asked, owedRolls, takeBackTo: kept },
      events: [{ kind: 'asked-again', seat: last.seat }],
    };
  return takenBack(
    { ...replay(before, rolls.slice(0, kept), playingOn, answers), owedRolls },
    count?.roll ?? rolls[kept],
  );
}

/** Starts the next game with the next player, on the same board or another. A game that nobody has won just starts again. */
export function rematch(family: Family, game = family.setup.game): FamilyUpdate {
  const { first, places } = family;
  const setup = game === family.setup.game ? family.setup : { ...family.setup, game };
  const next = places.length > 0 ? (first + 1) % setup.players.length : first;
  return started(newFamily(setup, next, scoreOf(family)));
}

/** Carries out an intent. Only `roll` and `computer-roll` draw on `dice`. Unless the table `asks`, no card opens. */
export function applyFamilyIntent(
  family: Family,
  intent: FamilyIntent,
  dice: Random,
  asks = true,
): FamilyUpdate {
  const { setup, count, question, entered, takeBackTo } = family;
  const phase = phaseOf(family);
  const ignored = { family, events: [] };
  switch (intent.kind) {
    case 'roll':
      return phase === 'roll' ? rollByHand(family, throwDice(setup.rules, dice), asks) : ignored;
    case 'real-roll':
      return phase === 'roll' ? enterFace(family, intent.face, asks) : ignored;
    case 'computer-roll':
      return phase === 'computer' ? rollForComputer(family, dice) : ignored;
    case 'step':
      return count ? countTo(family, count, count.steps[count.done], asks) : ignored;
    case 'pick':
      return count ? countTo(family, count, intent.square, asks) : ignored;
    case 'show-answer':
      return question && hidesAnswer(question) ? showAnswer(family, question, intent.typed) : ignored;
    case 'judge':
      return question && !hidesAnswer(question) ? closeCard(family, question, intent.verdict) : ignored;
    case 'take-back':
      if (entered.length > 0) return takenBack({ ...family, entered: [] }, entered);
      return takeBackTo === null ? ignored : takeBack(family, takeBackTo);
    case 'play-on': {
      if (phase !== 'won') return ignored;
      const next = playOn({ ...family, takeBackTo: null });
      const missed = next.events.filter((event) => event.kind === 'missed');
      return {
        family: next.family,
        events: [...missed, { kind: 'playing-on', seat: next.family.match.turn }],
      };
    }
    case 'rematch':
      return rematch(family);
  }
}

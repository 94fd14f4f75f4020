import { type Match, type MatchEvent, passTurn, startMatch, takeTurn } from '../../board/core/match.ts';
import { hasWon } from '../../board/core/pawn.ts';
import { type Answer, cardOn, type Judgement, type Question } from './question.ts';
import { type Roll, totalOf } from './roll.ts';
import type { FamilySetup } from './setup.ts';

/** A roll that a child is counting out. The match knows nothing of it until the count is done. */
export interface Count {
  readonly roll: Roll;
  /** The squares to hop on, in order. */
  readonly steps: readonly number[];
  /** How many of them the pawn has hopped on. */
  readonly done: number;
}

/** A family game: a match, and all that is kept with it. */
export interface Family {
  readonly setup: FamilySetup;
  readonly match: Match;
  /** The seat that began this game. */
  readonly first: number;
  /** The games that each seat won before this one. */
  readonly earlierWins: readonly number[];
  /** Every roll made in this game. */
  readonly rolls: readonly Roll[];
  /** The first of two real dice, while the second is still to be entered; else empty. */
  readonly entered: Roll;
  /** The seats that have a place, the winner first. */
  readonly places: readonly number[];
  readonly playingOn: boolean;
  readonly count: Count | null;
  /** The card that the last roll has opened, until it is judged. */
  readonly question: Question | null;
  /** Every card that was closed in this game. */
  readonly answers: readonly Answer[];
  /** How many rolls came before the one that can be taken back; null if none can. */
  readonly takeBackTo: number | null;
  /** The computers' rolls that a take-back undid. They are made again, so that it changes nobody else's luck. */
  readonly owedRolls: readonly Roll[];
}

/** A family game, and what happened in its match on the way there. */
export interface Played {
  readonly family: Family;
  readonly events: readonly MatchEvent[];
}

/** What the game waits for. After `won` the others may play on; after `over` every place is decided. */
export type Phase = 'roll' | 'computer' | 'count' | 'question' | 'won' | 'over';

/** Sets up a game with every pawn off the board. */
export function newFamily(
  setup: FamilySetup,
  first = 0,
  earlierWins: readonly number[] = setup.players.map(() => 0),
): Family {
  const { game, name, players, rules } = setup;
  const { match } = startMatch({ game: { ...game, rules }, name, playerCount: players.length }, first);
  const progress = {
    rolls: [],
    entered: [],
    places: [],
    playingOn: false,
    count: null,
    question: null,
    answers: [],
    takeBackTo: null,
    owedRolls: [],
  };
  return { setup, match, first, earlierWins, ...progress };
}

/** Tells what the game waits for. */
export function phaseOf({ setup, match, places, count, question }: Family): Phase {
  if (match.winner !== null) return places.length === setup.players.length ? 'over' : 'won';
  if (count) return 'count';
  if (question) return 'question';
  return setup.players[match.turn].computer ? 'computer' : 'roll';
}

/** Counts each seat's wins, including this game. */
export function scoreOf({ earlierWins, places }: Family): number[] {
  return earlierWins.map((wins, seat) => wins + (seat === places[0] ? 1 : 0));
}

/** Tells whether there is a roll to take back. */
export function canTakeBack({ takeBackTo, entered }: Family): boolean {
  return takeBackTo !== null || entered.length > 0;
}

/** Tells whether the dice can bring nobody who is still on the way to the goal. A bump may free a trapped pawn. */
export function isStuck({ match: { winner, players, fewest, setup }, question }: Family): boolean {
  if (question) return false;
  const playing = players.filter(({ pawn }) => !hasWon(pawn));
  const mayBeFreed = setup.game.rules.bump && playing.length > 1 && fewest[0] > 0;
  return winner === null && !mayBeFreed && playing.every(({ pawn }) => fewest[pawn.square] <= 0);
}

/** Lets those without a place go on, after a win. */
export function playOn(family: Family): Played {
  const { match, events } = passTurn({ ...family.match, winner: null });
  return { family: { ...family, playingOn: true, match }, events };
}

/** Moves the player whose turn it is, and gives out any places: the last one left needs no more rolls for theirs. */
export function makeRoll(before: Family, roll: Roll): Played {
  const { match, events } = takeTurn(before.match, totalOf(roll), true);
  const moved = { ...before, match, rolls: [...before.rolls, roll], count: null };
  if (match.winner === null) return { family: moved, events };
  const left = match.players.flatMap(({ pawn }, seat) => (hasWon(pawn) ? [] : [seat]));
  const places = [...before.places, match.winner, ...(left.length === 1 ? left : [])];
  if (left.length <= 1)
    return { family: { ...moved, places, match: { ...match, winner: places[0] } }, events };
  if (!before.playingOn) return { family: { ...moved, places }, events };
  const next = playOn({ ...moved, places });
  return { family: next.family, events: [...events, ...next.events] };
}

/** Moves a person's pawn to a card, and opens it. Returns null if the roll leads to none. */
export function ask(before: Family, roll: Roll): Family | null {
  const { match, setup } = before;
  const seat = match.turn;
  const mover = takeTurn(match, totalOf(roll), true).match.players[seat];
  const { square, route } = mover.pawn;
  const card = route?.steps.length && !setup.players[seat].computer ? cardOn(setup.game, square) : null;
  if (!card) return null;
  const players = match.players.map((other, index) =>
    index === seat ? { ...mover, missesTurn: false } : other,
  );
  const question = { square, card, before: match, shown: false, typed: '' };
  return {
    ...before,
    match: { ...match, players, shown: seat },
    rolls: [...before.rolls, roll],
    count: null,
    question,
  };
}

/** Closes a card, and ends its move. A pawn that is sent back bumps nobody, and neither gains a roll nor loses a turn. */
export function judge(family: Family, { before, square }: Question, judgement: Judgement): Played {
  const { setup, rolls, answers } = family;
  const seat = before.turn;
  const closed = { ...family, question: null, answers: [...answers, { ...judgement, seat, square }] };
  if (judgement.verdict !== 'wrong' || !setup.wrongGoesBack)
    return makeRoll({ ...closed, match: before, rolls: rolls.slice(0, -1) }, rolls[rolls.length - 1]);
  const players = before.players.map((player, index) =>
    index === seat ? { ...player, pawn: { ...player.pawn, route: null } } : player,
  );
  const { match, events } = passTurn({ ...before, players, shown: seat });
  return { family: { ...closed, match }, events };
}

/** Plays a game again from its start, as far as `rolls` go or until it ends. Only a roll with a judgement opens a card. */
export function replay(
  { setup, first, earlierWins }: Family,
  rolls: readonly Roll[],
  playingOn: boolean,
  judgements: readonly Judgement[],
): Family {
  let family = newFamily(setup, first, earlierWins);
  const answers: Answer[] = [];
  let made = 0;
  for (; made < rolls.length && family.match.winner === null; made++) {
    // The lists are put in at the end, since copying them at each roll would make a long game slow to open.
    const bare = { ...family, rolls: [], answers: [] };
    const judgement = judgements.at(answers.length);
    const asked = judgement?.roll === made ? ask(bare, rolls[made]) : null;
    family = (
      judgement && asked?.question ? judge(asked, asked.question, judgement) : makeRoll(bare, rolls[made])
    ).family;
    answers.push(...family.answers);
    if (playingOn && phaseOf(family) === 'won') family = playOn(family).family;
  }
  return { ...family, rolls: rolls.slice(0, made), answers };
}

/** Plays a game again, and leaves the card of its last roll open. Returns null if that roll has none. */
export function replayToCard(
  family: Family,
  rolls: readonly Roll[],
  playingOn: boolean,
  judgements: readonly Judgement[],
  { shown, typed }: Pick<Question, 'shown' | 'typed'>,
): Family | null {
  const before = replay(family, rolls.slice(0, -1), playingOn, judgements);
  const asked = rolls.length > 0 && phaseOf(before) === 'roll' ? ask(before, rolls[rolls.length - 1]) : null;
  return asked?.question ? { ...asked, question: { ...asked.question, shown, typed } } : null;
}

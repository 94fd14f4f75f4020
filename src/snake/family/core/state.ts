import { type Match, nextSeat, startMatch, takeTurn } from '../../board/core/match.ts';
import { hasWon } from '../../board/core/pawn.ts';
import type { FamilySetup } from './setup.ts';

/** The highest roll of a real die that can be entered. */
export const MAX_ROLL = 9;

/** A roll that a child is counting out. The match knows nothing of it until the count is done. */
export interface Count {
  readonly roll: number;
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
  /** Every roll made in this game, a digit each. */
  readonly rolls: string;
  /** The seats that have a place, the winner first. */
  readonly places: readonly number[];
  readonly playingOn: boolean;
  readonly count: Count | null;
  /** How many rolls came before the one that can be taken back; null if none can. */
  readonly takeBackTo: number | null;
  /** The computers' rolls that a take-back undid. They are made again, so that it changes nobody else's luck. */
  readonly owedRolls: string;
}

/** What the game waits for. After `won` the others may play on; after `over` every place is decided. */
export type Phase = 'roll' | 'computer' | 'count' | 'won' | 'over';

/** Sets up a game with every pawn off the board. */
export function newFamily(
  setup: FamilySetup,
  first = 0,
  earlierWins: readonly number[] = setup.players.map(() => 0),
): Family {
  const { board, boardName, players, finish, sixAgain } = setup;
  const { match } = startMatch({ board, boardName, playerCount: players.length, finish, sixAgain }, first);
  const progress = { rolls: '', places: [], playingOn: false, count: null, takeBackTo: null, owedRolls: '' };
  return { setup, match, first, earlierWins, ...progress };
}

/** Tells what the game waits for. */
export function phaseOf({ setup, match, places, count }: Family): Phase {
  if (match.winner !== null) return places.length === setup.players.length ? 'over' : 'won';
  if (count) return 'count';
  return setup.players[match.turn].computer ? 'computer' : 'roll';
}

/** Counts each seat's wins, including this game. */
export function scoreOf({ earlierWins, places }: Family): number[] {
  return earlierWins.map((wins, seat) => wins + (seat === places[0] ? 1 : 0));
}

/** Tells whether there is a roll to take back. */
export function canTakeBack({ takeBackTo }: Family): boolean {
  return takeBackTo !== null;
}

/** Tells whether the die can bring nobody who is still on the way to the goal. */
export function isStuck({ match }: Family): boolean {
  return match.winner === null && match.players.every(({ pawn }) => match.fewest[pawn.square] <= 0);
}

/** Lets those without a place go on, after a win. */
export function playOn(family: Family): Family {
  const { match } = family;
  return { ...family, playingOn: true, match: { ...match, winner: null, turn: nextSeat(match) } };
}

/** Moves the player whose turn it is, and gives out any places: the last one left needs no more rolls for theirs. */
export function makeRoll(family: Family, roll: number): Family {
  const { match } = takeTurn(family.match, roll, true);
  const moved = { ...family, match, rolls: family.rolls + roll, count: null };
  if (match.winner === null) return moved;
  const left = match.players.flatMap(({ pawn }, seat) => (hasWon(pawn) ? [] : [seat]));
  const places = [...family.places, match.winner, ...(left.length === 1 ? left : [])];
  if (left.length <= 1) return { ...moved, places, match: { ...match, winner: places[0] } };
  return family.playingOn ? playOn({ ...moved, places }) : { ...moved, places };
}

/** Plays a game again from its start, as far as `rolls` go or until it ends. */
export function replay({ setup, first, earlierWins }: Family, rolls: string, playingOn: boolean): Family {
  let family = newFamily(setup, first, earlierWins);
  for (const roll of rolls) {
    if (family.match.winner !== null) break;
    family = makeRoll(family, Number(roll));
    if (playingOn && phaseOf(family) === 'won') family = playOn(family);
  }
  return family;
}

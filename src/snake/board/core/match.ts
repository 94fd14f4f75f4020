import type { Random } from '../../../common/core/random.ts';
import type { Game } from './game.ts';
import { chainOf, fewestMoves } from './odds/chain.ts';
import { hasWon, move, newPawn, type Pawn, rollDie } from './pawn.ts';
import { bumps, step } from './step.ts';
import { addToTally, EMPTY_TALLY, type Tally } from './tally.ts';

export const MAX_PLAYERS = 6;

/** One player's progress. */
export interface Player {
  readonly pawn: Pawn;
  readonly tally: Tally;
  /** Whether the next turn is to be spent without a roll. */
  readonly missesTurn: boolean;
}

/** What stays the same through a match, and through a restart. */
export interface Setup {
  readonly game: Game;
  readonly name: string;
  readonly playerCount: number;
}

/** Players who take turns on one board until one wins. Solitaire is a match of one. A seat is an index into `players`. */
export interface Match {
  readonly setup: Setup;
  /** The fewest rolls that win from each square, or -1 where none do. */
  readonly fewest: Int32Array;
  readonly players: readonly Player[];
  /** The seat that moves next. */
  readonly turn: number;
  /** The seat whose move is on show: the last to move, or at the start the first. */
  readonly shown: number;
  readonly winner: number | null;
}

/** What the user asks for. A cheat moves a chosen number of squares. */
export type Intent =
  | { readonly kind: 'roll' }
  | { readonly kind: 'cheat'; readonly steps: number }
  | { readonly kind: 'restart' }
  | { readonly kind: 'change-board'; readonly game: Game; readonly name: string };

/** What has earned another roll. */
export type Again = 'six' | 'square';

/** What happened. After a move, `player.pawn.route` has the roll, the steps and any jump. */
export type MatchEvent =
  | { readonly kind: 'started' }
  | { readonly kind: 'moved'; readonly seat: number; readonly player: Player }
  /** The seat's pawn is sent off the board. */
  | { readonly kind: 'bumped'; readonly seat: number }
  /** The seat's turn has come, and has passed without a roll. */
  | { readonly kind: 'missed'; readonly seat: number }
  | { readonly kind: 'again'; readonly seat: number; readonly reason: Again }
  | { readonly kind: 'won'; readonly seat: number; readonly player: Player };

/** A state, and the events that led to it, in order. With no events, nothing has changed. */
export interface Update {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

/** Starts a match with every player off the board, and seat `first` to move. */
export function startMatch(setup: Setup, first = 0): Update {
  const { game, playerCount } = setup;
  if (!Number.isInteger(playerCount) || playerCount < 1 || playerCount > MAX_PLAYERS)
    throw new RangeError(`A match has 1 to ${MAX_PLAYERS} players, not ${playerCount}`);
  const players = Array.from({ length: playerCount }, () => ({
    pawn: newPawn(game),
    tally: EMPTY_TALLY,
    missesTurn: false,
  }));
  return {
    match: {
      setup,
      fewest: fewestMoves(chainOf(game)),
      players,
      turn: first,
      shown: first,
      winner: null,
    },
    events: [{ kind: 'started' }],
  };
}

/** Passes the turn on, past those who have finished and those who miss it. At least one must still be playing. */
export function passTurn(match: Match): Update {
  const players = [...match.players];
  const events: MatchEvent[] = [];
  let seat = match.turn;
  for (;;) {
    seat = (seat + 1) % players.length;
    if (players[seat].missesTurn) {
      players[seat] = { ...players[seat], missesTurn: false };
      events.push({ kind: 'missed', seat });
    } else if (!hasWon(players[seat].pawn)) return { match: { ...match, players, turn: seat }, events };
  }
}

/** Moves the player whose turn it is by a roll's total, and passes the turn on unless that wins or earns another roll. */
export function takeTurn(match: Match, roll: number, byDie: boolean): Update {
  const seat = match.turn;
  const before = match.players[seat];
  const { track, square: from } = before.pawn;
  const taken = step(track, from, roll);
  const pawn = move(before.pawn, roll);
  const player = { pawn, tally: addToTally(before.tally, pawn, byDie), missesTurn: taken.sequel === 'miss' };
  const events: MatchEvent[] = [{ kind: 'moved', seat, player }];
  const players = match.players.map((other, index) => {
    if (index === seat) return player;
    if (!bumps(track, taken, other.pawn.square)) return other;
    events.push({ kind: 'bumped', seat: index });
    return { ...other, pawn: { ...other.pawn, square: 0, route: null } };
  });
  const next = { ...match, players, shown: seat };
  if (taken.sequel === 'win')
    return { match: { ...next, winner: seat }, events: [...events, { kind: 'won', seat, player }] };
  if (taken.sequel === 'again') {
    const reason = taken.hops > 0 && track.actions.has(taken.square) ? 'square' : 'six';
    return { match: next, events: [...events, { kind: 'again', seat, reason }] };
  }
  const passed = passTurn(next);
  return { match: passed.match, events: [...events, ...passed.events] };
}

/** Carries out an intent in a game with one usual die. Only a roll draws on `dice`. A match that is won ignores every intent. */
export function applyIntent(match: Match, intent: Intent, dice: Random): Update {
  if (match.winner !== null) return { match, events: [] };
  switch (intent.kind) {
    case 'roll':
      return takeTurn(match, rollDie(dice), true);
    case 'cheat':
      return takeTurn(match, intent.steps, false);
    case 'restart':
      return startMatch(match.setup);
    case 'change-board':
      return startMatch({ ...match.setup, game: intent.game, name: intent.name });
  }
}

/** This player's move is on screen, though the turn may have passed on. */
export function shownPlayer({ players, shown }: Match): Player {
  return players[shown];
}

import type { Random } from '../../../common/core/random.ts';
import type { Board } from './board.ts';
import { plainGame } from './game.ts';
import { chainOf, fewestMoves } from './odds/chain.ts';
import { hasWon, move, newPawn, type Pawn, rollDie } from './pawn.ts';
import type { Rules } from './rules.ts';
import { DIE_FACES } from './rules.ts';
import { addToTally, EMPTY_TALLY, type Tally } from './tally.ts';

export const MAX_PLAYERS = 6;

/** One player's progress. Pawns never affect each other. */
export interface Player {
  readonly pawn: Pawn;
  readonly tally: Tally;
}

/** What stays the same through a match, and through a restart. */
export interface Setup extends Partial<Pick<Rules, 'finish' | 'sixAgain'>> {
  readonly board: Board;
  readonly boardName: string;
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
  | { readonly kind: 'change-board'; readonly board: Board; readonly boardName: string };

/** What happened. After a move, `player.pawn.route` has the roll, the steps and any jump. */
export type MatchEvent =
  | { readonly kind: 'started' }
  | { readonly kind: 'moved'; readonly seat: number; readonly player: Player }
  | { readonly kind: 'won'; readonly seat: number; readonly player: Player };

/** A state, and the events that led to it, in order. With no events, nothing has changed. */
export interface Update {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

/** Starts a match with every player off the board, and seat `first` to move. */
export function startMatch(setup: Setup, first = 0): Update {
  const { board, playerCount } = setup;
  if (!Number.isInteger(playerCount) || playerCount < 1 || playerCount > MAX_PLAYERS)
    throw new RangeError(`A match has 1 to ${MAX_PLAYERS} players, not ${playerCount}`);
  const players = Array.from({ length: playerCount }, () => ({ pawn: newPawn(board), tally: EMPTY_TALLY }));
  return {
    match: {
      setup,
      fewest: fewestMoves(chainOf(plainGame(board, setup))),
      players,
      turn: first,
      shown: first,
      winner: null,
    },
    events: [{ kind: 'started' }],
  };
}

/** Skips the players who have finished. At least one must still be playing. */
export function nextSeat({ players, turn }: Match): number {
  let seat = turn;
  do seat = (seat + 1) % players.length;
  while (hasWon(players[seat].pawn));
  return seat;
}

/** Moves the player whose turn it is, and passes the turn on unless that wins or earns another roll. */
export function takeTurn(match: Match, steps: number, byDie: boolean): Update {
  const seat = match.turn;
  const { sixAgain } = match.setup;
  const pawn = move(match.players[seat].pawn, steps, match.setup);
  const player = { pawn, tally: addToTally(match.players[seat].tally, pawn, byDie) };
  const players = match.players.map((other, index) => (index === seat ? player : other));
  const next = { ...match, players, shown: seat };
  const moved = { kind: 'moved', seat, player } as const;
  return hasWon(pawn)
    ? { match: { ...next, winner: seat }, events: [moved, { kind: 'won', seat, player }] }
    : { match: { ...next, turn: sixAgain && steps === DIE_FACES ? seat : nextSeat(next) }, events: [moved] };
}

/** Carries out an intent. Only a roll draws on `dice`. A match that is won ignores every intent. */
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
      return startMatch({ ...match.setup, board: intent.board, boardName: intent.boardName });
  }
}

/** This player's move is on screen, though the turn may have passed on. */
export function shownPlayer({ players, shown }: Match): Player {
  return players[shown];
}

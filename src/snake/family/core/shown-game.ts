import { type Game, withSquares } from '../../board/core/game.ts';
import type { Match } from '../../board/core/match.ts';
import type { FamilyEvent } from './events.ts';

/** Tells whether any square has something that the players may hide. */
export function hasWordsOrPictures({ squares }: Game): boolean {
  return [...squares.values()].some(({ text, picture }) => text || picture);
}

/** Takes the words and pictures off a game's squares. Their actions stay, since they still count. */
export function withoutWordsOrPictures(game: Game): Game {
  const blank = { text: undefined, answer: undefined, picture: undefined };
  return withSquares(
    game,
    [...game.squares.keys()].map((square) => [square, blank]),
  );
}

/** A pawn that is bumped is seen on its square until the other gets there. */
export function beforeBumps(match: Match, before: Match, events: readonly FamilyEvent[]): Match {
  const bumped = events.filter(({ kind }) => kind === 'bumped').map(({ seat }) => seat);
  if (bumped.length === 0) return match;
  const players = match.players.map((player, seat) =>
    bumped.includes(seat) ? before.players[seat] : player,
  );
  return { ...match, players };
}

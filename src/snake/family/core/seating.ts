import { MAX_PLAYERS } from '../../board/core/match.ts';
import type { Seat } from './setup.ts';

type Players = readonly Seat[];

/** Seats one more person, with the first pawn that is free. With every seat taken, nothing changes. */
export function addPlayer(players: Players): Players {
  if (players.length >= MAX_PLAYERS) return players;
  let free = 0;
  while (players.some(({ pawn }) => pawn === free)) free++;
  return [...players, { name: '', pawn: free, computer: false, counts: false, team: false }];
}

/** Seats `count` people who have no names yet. */
export function newPlayers(count: number): Players {
  return count === 0 ? [] : addPlayer(newPlayers(count - 1));
}

/** Takes a player away, unless it is the last. */
export function removePlayer(players: Players, seat: number): Players {
  return players.length > 1 ? players.filter((_, index) => index !== seat) : players;
}

/** The computer neither counts nor is a team, so choosing the one undoes the other. */
function excludedBy({ computer, counts, team }: Partial<Seat>): Partial<Seat> {
  if (computer) return { counts: false, team: false };
  return counts || team ? { computer: false } : {};
}

/** Changes the player in a seat. Whoever had the new pawn gets the old one in exchange. */
export function changePlayer(players: Players, seat: number, changes: Partial<Seat>): Players {
  return players.map((player, index) => {
    if (index === seat) return { ...player, ...excludedBy(changes), ...changes };
    return player.pawn === changes.pawn ? { ...player, pawn: players[seat].pawn } : player;
  });
}

import type { Jump } from './board.ts';
import type { Match } from './match.ts';
import { move } from './pawn.ts';
import { DIE_FACES } from './step.ts';

/** A jump that the next roll can lead to, and the face of the die that does. */
export interface Reach {
  readonly roll: number;
  readonly jump: Jump;
}

/** Lists the jumps within reach of the player whose turn it is, nearest first. A won match has none. */
export function withinReach({ setup, players, turn, winner }: Match): Reach[] {
  const reach: Reach[] = [];
  for (let roll = 1; roll <= DIE_FACES && winner === null; roll++) {
    const { route } = move(players[turn].pawn, roll, setup);
    if (route?.jump) reach.push({ roll, jump: route.jump });
  }
  return reach;
}

import { type Board, goalOf } from './board.ts';
import { DIE_FACES, type Finish } from './rules.ts';

/** How a board is played. */
export interface Rules {
  readonly finish: Finish;
  /** The die or spinner gives 1 to this. */
  readonly faces: number;
  /** The square before the first move. A jump that starts there is not taken. */
  readonly start: number;
  /** Whether a six earns another roll. */
  readonly sixAgain: boolean;
}

/** Fills in the usual rules wherever none was chosen. */
export function rulesOf({
  finish = 'pass',
  faces = DIE_FACES,
  start = 0,
  sixAgain = false,
}: Partial<Rules> = {}): Rules {
  return { finish, faces, start, sixAgain };
}

/** A board laid out so that a step takes the same time however many jumps there are. */
export interface Track {
  readonly goal: number;
  /** Where a pawn that lands on each square comes to rest. */
  readonly ends: Int32Array;
}

/** Lays a board out for `step`. Reaching the goal wins, so a jump that starts there is left out. */
export function trackOf(board: Board): Track {
  const goal = goalOf(board);
  const ends = new Int32Array(goal + 1);
  for (let square = 0; square <= goal; square++) ends[square] = square;
  for (const { from, to } of board.jumps) if (from < goal) ends[from] = to;
  return { goal, ends };
}

/** Counts the hops that a roll makes under the finish rule. A bounce goes back at most to square 0. */
export function countHops(goal: number, rules: Rules, from: number, roll: number): number {
  if (from + roll <= goal) return roll;
  if (rules.finish === 'exact') return 0;
  return rules.finish === 'pass' ? goal - from : Math.min(roll, 2 * goal - from);
}

/** Finds the square that some hops lead to, turning back at the goal. */
export function squareAfter(goal: number, from: number, hops: number): number {
  return from + hops <= goal ? from + hops : 2 * goal - from - hops;
}

/** Finds where a roll leaves a pawn, after any jump. Play and the odds both move by this, so it must not allocate. */
export function step({ goal, ends }: Track, rules: Rules, from: number, roll: number): number {
  const hops = countHops(goal, rules, from, roll);
  return hops === 0 ? from : ends[squareAfter(goal, from, hops)];
}

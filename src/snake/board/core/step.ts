import { goalOf } from './board.ts';
import { allJumps, type Game } from './game.ts';
import { DIE_FACES, type Rules } from './rules.ts';

/** A game laid out so that a step takes the same time however many jumps there are. */
export interface Track {
  readonly goal: number;
  readonly rules: Rules;
  /** Where a pawn that lands on each square comes to rest. */
  readonly ends: Int32Array;
  /** The squares that act on a pawn that comes to rest there. */
  readonly actions: ReadonlyMap<number, 'miss' | 'again'>;
}

/** What follows a roll: the win, another roll, the end of the turn, or its end and a turn without a roll. */
export type Sequel = 'win' | 'again' | 'end' | 'miss';

/** What one roll does to one pawn. */
export interface Step {
  /** The squares hopped on. With none, the roll could not be used, and the pawn has not moved. */
  readonly hops: number;
  /** Where the hops end. */
  readonly landing: number;
  /** Where the pawn rests, after any jump or `move` from its landing. */
  readonly square: number;
  readonly sequel: Sequel;
}

/** Lays a game out for `step`. Reaching the goal wins, so a jump that starts there is left out. */
export function trackOf(game: Game): Track {
  const goal = goalOf(game);
  const ends = new Int32Array(goal + 1);
  for (let square = 0; square <= goal; square++) ends[square] = square;
  for (const { from, to } of allJumps(game)) if (from < goal) ends[from] = to;
  const actions = new Map<number, 'miss' | 'again'>();
  for (const [square, { action }] of game.squares)
    if (action && action.kind !== 'move') actions.set(square, action.kind);
  return { goal, rules: game.rules, ends, actions };
}

/** Counts the hops that a roll makes. A bounce goes back at most to square 0. */
function countHops({ goal, rules }: Track, from: number, roll: number): number {
  if (from === 0 && rules.sixToStart) return roll === DIE_FACES ? 1 : 0;
  if (from + roll <= goal) return roll;
  if (rules.finish === 'exact') return 0;
  return rules.finish === 'pass' ? goal - from : Math.min(roll, 2 * goal - from);
}

/** Finds the square that some hops lead to, turning back at the goal. */
export function squareAfter(goal: number, from: number, hops: number): number {
  return from + hops <= goal ? from + hops : 2 * goal - from - hops;
}

/** Plays one roll, which is the sum of the dice, for one pawn. Play and the odds both move by this. */
export function step(track: Track, from: number, roll: number): Step {
  const hops = countHops(track, from, roll);
  const landing = squareAfter(track.goal, from, hops);
  const square = hops === 0 ? from : track.ends[landing];
  const action = hops === 0 ? undefined : track.actions.get(square);
  const usual = track.rules.sixAgain && roll === DIE_FACES ? 'again' : 'end';
  return { hops, landing, square, sequel: square === track.goal ? 'win' : (action ?? usual) };
}

/** Tells whether a step sends a pawn that stands on `other` off the board. */
export function bumps({ rules }: Track, { hops, square, sequel }: Step, other: number): boolean {
  return rules.bump && hops > 0 && sequel !== 'win' && square > 0 && square === other;
}

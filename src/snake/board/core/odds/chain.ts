import type { Game } from '../game.ts';
import { type Sequel, type Step, step, type Track, trackOf } from '../step.ts';

/** The turns that a throw uses up. A game's length is their sum, so a turn is counted at its last throw. */
const COSTS: Record<Sequel, number> = { again: 0, end: 1, win: 1, miss: 2 };

/** The rolls that some dice can give. Each is a face, as if of one loaded die, counted from 0 for the lowest. */
interface Dice {
  readonly faces: number;
  readonly lowestRoll: number;
  /** In how many ways the dice show each face. */
  readonly ways: Float64Array;
  /** The face of each way in which the dice can fall. All are equally likely. */
  readonly falls: Uint8Array;
}

/** A game as a Markov chain of throws. That of a face from a square has the index `square * faces + face`. */
export interface Chain extends Dice {
  readonly track: Track;
  readonly goal: number;
  readonly start: number;
  /** Where each throw leaves the pawn. */
  readonly next: Int32Array;
  /** The turns that each throw uses up: 0 if it rolls again, 2 if the next turn is missed, and else 1. */
  readonly costs: Uint8Array;
}

/** Lists what one or two dice can add up to. */
function diceOf(dice: readonly number[]): Dice {
  const falls = dice.reduce(
    (sums, sides) => sums.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face)),
    [0],
  );
  const ways = new Float64Array(falls[falls.length - 1] + 1);
  for (const face of falls) ways[face]++;
  return { faces: ways.length, lowestRoll: dice.length, ways, falls: new Uint8Array(falls) };
}

/** Plays the throw with this index. */
export function stepOf({ track, faces, lowestRoll }: Chain, index: number): Step {
  return step(track, Math.floor(index / faces), lowestRoll + (index % faces));
}

/** Tabulates every throw of one pawn that begins on the square `start`. */
export function chainOf(game: Game, start = 0): Chain {
  const [track, dice] = [trackOf(game), diceOf(game.rules.dice)];
  const { goal, ends, actions, rules } = track;
  const { faces, lowestRoll } = dice;
  const [next, costs] = [new Int32Array(goal * faces), new Uint8Array(goal * faces).fill(1)];
  const chain = { ...dice, track, goal, start, next, costs };
  // Without these rules, a roll that stops short of the goal can be looked up, which is four times as fast.
  const lookUpBelow = actions.size > 0 || rules.sixAgain || rules.sixToStart ? 0 : goal;
  for (let from = 0, index = 0; from < goal; from++) {
    for (let roll = lowestRoll; roll < lowestRoll + faces; roll++, index++) {
      if (from + roll < lookUpBelow) next[index] = ends[from + roll];
      else {
        const { square, sequel } = step(track, from, roll);
        next[index] = square;
        costs[index] = COSTS[sequel];
      }
    }
  }
  if (costs.includes(0)) endEndlessTurns(chain);
  return chain;
}

/** Makes a pawn that could only roll again for ever pass the dice on, like any other that is trapped. */
function endEndlessTurns(chain: Chain): void {
  const { costs, faces } = chain;
  fewestMoves(withinTurn(chain)).forEach((fewest, square) => {
    if (fewest < 0) costs.fill(1, square * faces, (square + 1) * faces);
  });
}

/** Makes the chain of a single turn, in which a throw that ends the turn leads to the goal. */
export function withinTurn(chain: Chain): Chain {
  return { ...chain, next: chain.next.map((to, index) => (chain.costs[index] === 0 ? to : chain.goal)) };
}

/** Tells whether every turn is one throw, and so may be called a move. */
export function turnsAreMoves({ costs }: Chain): boolean {
  return !costs.includes(0) && !costs.includes(2);
}

/** Averages the turns that one throw from a square uses up. */
export function meanCost({ costs, faces, ways, falls }: Chain, square: number): number {
  let sum = 0;
  for (let face = 0; face < faces; face++) sum += ways[face] * costs[square * faces + face];
  return sum / falls.length;
}

/** Counts the fewest turns from each square to one of `ends`. It is -1 where there is no way. */
export function fewestMoves(
  { goal, next, costs, faces }: Chain,
  ends: readonly number[] = [goal],
): Int32Array {
  // The throws that arrive at a square form a linked list, so that the search can walk backwards.
  const lastArrival = new Int32Array(goal + 1).fill(-1);
  const earlierArrival = new Int32Array(next.length);
  for (let index = 0; index < next.length; index++) {
    earlierArrival[index] = lastArrival[next[index]];
    lastArrival[next[index]] = index;
  }
  const fewest = new Int32Array(goal + 1).fill(-1);
  for (const end of ends) fewest[end] = 0;
  const squaresByTurns = [[...ends]];
  for (let turns = 0; turns < squaresByTurns.length; turns++) {
    for (const square of squaresByTurns[turns] ?? []) {
      for (let index = lastArrival[square]; index >= 0; index = earlierArrival[index]) {
        const source = Math.floor(index / faces);
        const total = turns + costs[index];
        if (fewest[source] >= 0 && fewest[source] <= total) continue;
        fewest[source] = total;
        squaresByTurns[total] ??= [];
        squaresByTurns[total].push(source);
      }
    }
  }
  return fewest;
}

/** Lists, in rising order, the squares before the goal on which dice can leave the player. */
export function restingSquares({ goal, next, faces, start }: Chain): number[] {
  const seen = new Uint8Array(goal + 1);
  const squares = [start];
  seen[start] = seen[goal] = 1;
  for (let index = 0; index < squares.length; index++) {
    for (let move = squares[index] * faces, end = move + faces; move < end; move++) {
      if (seen[next[move]] === 0) squares.push(next[move]);
      seen[next[move]] = 1;
    }
  }
  return Array.from(new Int32Array(squares).sort());
}

/** Finds a game of the fewest turns, and among those of the fewest rolls, the highest first. Dice must be able to win. */
export function shortestRolls(chain: Chain, fewest: Int32Array): number[] {
  const { faces, lowestRoll, costs } = chain;
  // A throw that wastes a turn is made to lead nowhere, and each of the others counts as one.
  const next = chain.next.map((to, index) => {
    const from = Math.floor(index / faces);
    return fewest[to] >= 0 && fewest[to] + costs[index] === fewest[from] ? to : from;
  });
  const rollsLeft = fewestMoves({ ...chain, next, costs: costs.slice().fill(1) });
  const rolls: number[] = [];
  for (let square = chain.start; rollsLeft[square] > 0; ) {
    let face = faces - 1;
    while (rollsLeft[next[square * faces + face]] !== rollsLeft[square] - 1) face--;
    rolls.push(lowestRoll + face);
    square = next[square * faces + face];
  }
  return rolls;
}

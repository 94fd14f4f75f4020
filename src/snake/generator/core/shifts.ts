import type { Random } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { cellOf, goalOf, isLadder, type Jump, type Shape } from '../../board/core/board.ts';
import type { JumpEnd } from '../../board/core/board-rules.ts';
import type { Game } from '../../board/core/game.ts';
import { type Chain, chainOf, restingSquares } from '../../board/core/odds/chain.ts';
import { Distribution } from '../../board/core/odds/distribution.ts';
import { expectedMovesLeft } from '../../board/core/odds/moments.ts';
import { roomIn } from './room.ts';

/** A board with more ways to move an end than this offers a random sample of them. */
const MOST_SHIFTS = 8000;
/** The effort allowed for finding where games spend their time, in squares visited. */
const BUDGET = 3e6;

/** One end of a jump, moved to another square. */
export interface Shift extends JumpEnd {
  readonly square: number;
  /** Roughly the logarithm of the factor by which it changes the length of a game. */
  readonly effect: number;
}

/** Moves one end of a jump, in a copy of the board. */
export function shifted(board: Game, { index, end }: JumpEnd, square: number): Game {
  return {
    ...board,
    jumps: board.jumps.map((jump, at) => (at === index ? { ...jump, [end]: square } : jump)),
  };
}

/** Lists what every way for the dice to fall adds up to. */
function rollsOf(dice: readonly number[]): number[] {
  return dice.reduce(
    (sums, faces) => sums.flatMap((sum) => Array.from({ length: faces }, (_, face) => sum + face + 1)),
    [0],
  );
}

/** Works out the share of moves that land on each square. Late moves count less, as a rival may have won by then. */
function* landingsOf(chain: Chain, dice: readonly number[], players: number): Task<Float64Array> {
  const distribution = new Distribution(chain, restingSquares(chain));
  const rests = new Float64Array(chain.goal);
  while (distribution.playing ** players > 0.01 && distribution.effort < BUDGET) {
    const { shares, playing, moves } = distribution;
    const weight = playing ** (players - 1);
    for (let square = 0; square < chain.goal; square++) rests[square] += weight * shares[square];
    distribution.advance();
    if (moves % 8 === 0) yield;
  }
  const rolls = rollsOf(dice);
  const all = rolls.length * rests.reduce((sum, share) => sum + share);
  const landings = new Float64Array(chain.goal);
  for (let square = 0; square < chain.goal; square++)
    for (const roll of rolls) if (square + roll < chain.goal) landings[square + roll] += rests[square] / all;
  return landings;
}

/** Tells whether a jump leads to another row, the same way as it did. */
function keepsShape(shape: Shape, old: Jump, { from, to }: Jump): boolean {
  const rise = cellOf(shape, to).row - cellOf(shape, from).row;
  return isLadder(old) ? rise > 0 : rise < 0;
}

/**
 * Lists the ways to move one end to a free square, which cannot break a rule. A jump's effect is how often it is taken
 * times the moves that it costs or saves, so one solution of the board gives an estimate for every shift.
 */
export function* shiftsOf(board: Game, players: number, sparesWords: boolean, random: Random): Task<Shift[]> {
  const [goal, chain] = [goalOf(board), chainOf(board)];
  const left = yield* expectedMovesLeft(chain);
  const landings = yield* landingsOf(chain, board.rules.dice, players);
  /** Estimates the share of a game's length that a jump adds. */
  const costOf = ({ from, to }: Jump): number => landings[from] * (left[to] - left[from]);
  const taken = new Set(board.jumps.flatMap(({ from, to }) => [from, to]));
  const room = { from: roomIn(board, sparesWords), to: roomIn(board, false) };
  const count = 2 * board.jumps.length * goal;
  const shifts: Shift[] = [];
  for (let tries = 0; tries < Math.min(count, MOST_SHIFTS); tries++) {
    const pick = count > MOST_SHIFTS ? random(0, count - 1) : tries;
    const [square, index] = [pick % goal, Math.floor(pick / goal / 2)];
    const end = Math.floor(pick / goal) % 2 === 0 ? 'from' : 'to';
    const old = board.jumps[index];
    const jump = end === 'from' ? { from: square, to: old.to } : { from: old.from, to: square };
    if (tries % 512 === 0) yield;
    if (square === 0 || taken.has(square) || old.from === goal || !keepsShape(board, old, jump)) continue;
    if (!room[end](jump)) continue;
    const effect = costOf(jump) - costOf(old);
    if (Number.isFinite(effect)) shifts.push({ index, end, square, effect });
  }
  return shifts;
}

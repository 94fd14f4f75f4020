import type { Task } from '../../../common/core/task.ts';
import type { Jump } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { allJumps, withSquares } from '../../board/core/game.ts';
import type { Count } from '../../board/core/odds/analysis.ts';
import { type Chain, chainOf, fewestMoves, stepOf, turnsAreMoves } from '../../board/core/odds/chain.ts';
import { Elimination } from '../../board/core/odds/elimination.ts';
import { estimateOf } from '../../board/core/odds/estimate.ts';
import { type Group, groupFiguresOf, needsPlay } from '../../board/core/odds/group.ts';
import { momentsOf } from '../../board/core/odds/moments.ts';

/** A difference must be at least this share of its terms, or too many of its digits are lost. */
const LEAST_LEFT = 1e-4;

/** A mean, or why there is none. */
export type MeanWithout = Count | 'too-many-jumps';

/** Estimates, in squares visited, the effort of eliminating a chain and of each further `solve`. */
function effortsOf({ next, faces }: Chain): { eliminate: number; solve: number } {
  const returns = new Set(next.filter((to, move) => to * faces <= move)).size;
  return {
    eliminate: next.length * (8 + returns / 40) + returns ** 3 / 40,
    solve: next.length + returns ** 2 / 5,
  };
}

/** For one player, a round is a single turn. */
function* meanRoundsOf(game: Game, group: Group, budget: number): Task<Count> {
  if (group.players > 1) return (yield* groupFiguresOf(game, group, budget)).meanRounds;
  const { mean } = yield* momentsOf(chainOf(game, group.start));
  return mean === Number.POSITIVE_INFINITY ? 'out-of-reach' : (mean ?? 'never');
}

/**
 * Corrects the mean for the loss of a jump, by the formula of Sherman and Morrison. From each square, `left` is the mean
 * number of moves to come and `taken` that of uses of the jump.
 */
function correctedMean(
  start: number,
  { from, to }: Jump,
  left: Float64Array,
  taken: Float64Array,
): MeanWithout {
  const divisor = 1 + taken[to] - taken[from];
  const landings = taken[start] / divisor;
  const mean = left[start] + landings * (left[from] - left[to]);
  const lostInDivisor = (1 + taken[to] + taken[from]) / Math.abs(divisor);
  const terms = left[start] + Math.abs(landings) * (left[from] + left[to]) * lostInDivisor;
  return mean > LEAST_LEFT * terms ? mean : 'too-many-jumps';
}

/** Works out all of one player's means from a single elimination. Each turn must be a move, and dice must be able to win from every square. */
function correctedMeans(game: Game, chain: Chain): Task<MeanWithout[]> {
  const { goal, faces, ways, falls, next, start } = chain;
  const landings = next.map((_, index) => stepOf(chain, index).landing);
  const squares = Array.from({ length: goal }, (_, square) => square);
  const chances = new Float64Array(goal);
  return Elimination.run(chain, squares, (system) => {
    const left = system.solve(() => 1);
    return allJumps(game).map((jump) => {
      chances.fill(0);
      for (let move = landings.indexOf(jump.from); move >= 0; move = landings.indexOf(jump.from, move + 1))
        if (next[move] !== jump.from) chances[Math.floor(move / faces)] += ways[move % faces] / falls.length;
      return correctedMean(
        start,
        jump,
        left,
        system.solve((square) => chances[square]),
      );
    });
  });
}

/** Takes a jump or a `move` out of a game. */
function withoutJump(game: Game, { from }: Jump): Game {
  const jumps = game.jumps.filter((jump) => jump.from !== from);
  return jumps.length < game.jumps.length
    ? { ...game, jumps }
    : withSquares(game, [[from, { action: undefined }]]);
}

/** Leaves out each of `allJumps` in turn and finds the mean length. Each game is solved afresh if the `budget` allows. */
export function* meansWithoutJumps(game: Game, group: Group, budget: number): Task<MeanWithout[]> {
  const [chain, jumps] = [chainOf(game, group.start), allJumps(game)];
  const [efforts, share] = [effortsOf(chain), budget / jumps.length];
  const effort = needsPlay(chain, group.players)
    ? ((yield* estimateOf(chain, group.players))?.rolls ?? budget + 1)
    : efforts.eliminate;
  if (effort > share) {
    const correctable =
      group.players === 1 &&
      efforts.solve <= share &&
      turnsAreMoves(chain) &&
      chain.track.actions.size === 0 &&
      !fewestMoves(chain).includes(-1);
    return correctable ? yield* correctedMeans(game, chain) : jumps.map(() => 'too-many-jumps');
  }
  const means: MeanWithout[] = [];
  for (const jump of jumps) means.push(yield* meanRoundsOf(withoutJump(game, jump), group, share));
  return means;
}

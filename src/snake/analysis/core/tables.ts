import type { Task } from '../../../common/core/task.ts';
import { goalOf, isLadder } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { TIE } from '../../board/core/odds/analysis.ts';
import { type Chain, chainOf, fewestMoves, restingSquares } from '../../board/core/odds/chain.ts';
import { chanceOfAny, Distribution } from '../../board/core/odds/distribution.ts';
import type { Group } from '../../board/core/odds/group.ts';
import { expectedMovesLeft, momentsOf } from '../../board/core/odds/moments.ts';
import { trafficOf } from '../../board/core/odds/traffic.ts';
import { meansWithoutJumps } from './without-jump.ts';

export const TABLE_NAMES = ['lengths', 'squares', 'jumps', 'matrix'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** The matrix of this side has six million cells. */
export const LARGEST_MATRIX_SIDE = 50;
/** The table of lengths goes on until this share of the games that end is over, or it has `MOST_LENGTHS` rows. */
const COVERAGE = 0.9999;
const MOST_LENGTHS = 100_000;

/** Why a table lacks some cells or rows. */
export type Gap = 'may-never-end' | 'out-of-reach' | 'too-many-jumps' | 'cut-short';

/** Figures for a spreadsheet. A cell that is not a finite number has no value, for one of the reasons in `gaps`. */
export interface FigureTable {
  readonly header: readonly (string | number)[];
  readonly rows: Iterable<readonly (string | number)[] | Float64Array>;
  readonly gaps: readonly Gap[];
}

/** Lists the gaps that apply. */
function gapsOf(applies: Partial<Record<Gap, boolean>>): Gap[] {
  return (Object.keys(applies) as Gap[]).filter((gap) => applies[gap]);
}

/** Tabulates the chance that a game ends with each move, or for several players in each round. */
function* lengthsTable(game: Game, group: Group, budget: number): Task<FigureTable> {
  const { players } = group;
  const chain = chainOf(game, group.start);
  const { winProbability, certain } = yield* momentsOf(chain);
  const wanted = (COVERAGE - TIE) * chanceOfAny(players, winProbability);
  const distribution = new Distribution(chain, restingSquares(chain));
  const rows: number[][] = [];
  let cumulative = 0;
  while (cumulative < wanted && distribution.effort < budget && rows.length < MOST_LENGTHS) {
    const { playing } = distribution;
    const won = distribution.advance();
    const chance = players === 1 ? won : playing ** players * chanceOfAny(players, won / playing);
    cumulative = Math.min(1, cumulative + chance);
    rows.push([distribution.moves, chance, cumulative]);
    yield;
  }
  const gaps = gapsOf({ 'may-never-end': !certain, 'cut-short': cumulative < wanted });
  return { header: [players === 1 ? 'moves' : 'rounds', 'chance', 'cumulative'], rows, gaps };
}

/** Tabulates how often each square is visited, and how far a pawn that stands there is from the goal. */
function* squaresTable(game: Game, group: Group, budget: number): Task<FigureTable> {
  const chain = chainOf(game, group.start);
  const traffic = yield* trafficOf(game, group, budget);
  const [fewest, means] = [fewestMoves(chain), yield* expectedMovesLeft(chain)];
  const rows = Array.from(means, (mean, square) => [
    square,
    traffic ? traffic.arrivals[square] + traffic.jumps[square] : Number.NaN,
    mean,
    fewest[square] < 0 ? Number.NaN : fewest[square],
  ]);
  const gaps = gapsOf({
    'may-never-end': fewest.includes(-1),
    'out-of-reach': !traffic || means.includes(Number.POSITIVE_INFINITY),
  });
  return { header: ['square', 'visits', 'meanMovesLeft', 'fewestMovesLeft'], rows, gaps };
}

/** Tabulates how often each jump is taken, and the mean of the board without it. */
function* jumpsTable(game: Game, group: Group, budget: number): Task<FigureTable> {
  const traffic = yield* trafficOf(game, group, budget);
  const means = yield* meansWithoutJumps(game, group, budget);
  const rows = game.jumps.map((jump, index) => [
    jump.from,
    jump.to,
    isLadder(jump) ? 'ladder' : 'snake',
    traffic?.jumps[jump.from] ?? Number.NaN,
    typeof means[index] === 'number' ? means[index] : Number.NaN,
  ]);
  const gaps = gapsOf({
    'may-never-end': means.includes('never') || traffic?.jumps.includes(Number.NaN),
    'out-of-reach': !traffic || means.includes('out-of-reach'),
    'too-many-jumps': means.includes('too-many-jumps'),
  });
  const mean = group.players === 1 ? 'meanWithout' : 'meanRoundsWithout';
  return { header: ['from', 'to', 'kind', 'timesTaken', mean], rows, gaps };
}

/** Each row is a square, then the chance that one move leads from it to each square. The goal leads to itself. */
function* matrixRows({ goal, next, faces }: Chain): Iterable<Float64Array> {
  for (let square = 0; square <= goal; square++) {
    const ways = new Float64Array(goal + 2);
    for (let face = 0; face < faces; face++) ways[1 + (square < goal ? next[square * faces + face] : goal)]++;
    yield ways.map((count, column) => (column === 0 ? square : count / faces));
  }
}

/** Tabulates the transition matrix. Its rows are made as they are read. */
function matrixTable(game: Game, group: Group): FigureTable {
  const squares = Array.from({ length: goalOf(game) + 1 }, (_, square) => square);
  return { header: ['from', ...squares], rows: matrixRows(chainOf(game, group.start)), gaps: [] };
}

/** Works out a table, spending about a `budget` of effort, in squares visited, on each of its costly columns. */
export function* tableOf(name: TableName, game: Game, group: Group, budget: number): Task<FigureTable> {
  if (name === 'matrix') return matrixTable(game, group);
  return yield* { lengths: lengthsTable, squares: squaresTable, jumps: jumpsTable }[name](
    game,
    group,
    budget,
  );
}

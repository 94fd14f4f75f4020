import type { Task } from '../../../common/core/task.ts';
import { goalOf, isLadder, type Jump } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { allJumps } from '../../board/core/game.ts';
import { TIE } from '../../board/core/odds/analysis.ts';
import { type Chain, chainOf, fewestMoves, restingSquares } from '../../board/core/odds/chain.ts';
import { chanceOfAny, Distribution } from '../../board/core/odds/distribution.ts';
import { estimateOf, roundReaching } from '../../board/core/odds/estimate.ts';
import { type Group, needsPlay } from '../../board/core/odds/group.ts';
import { expectedMovesLeft, momentsOf } from '../../board/core/odds/moments.ts';
import { Rerolls } from '../../board/core/odds/rerolls.ts';
import { trafficOf } from '../../board/core/odds/traffic.ts';
import { meansWithoutJumps } from './without-jump.ts';

export const TABLE_NAMES = ['lengths', 'squares', 'jumps', 'matrix'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** The matrix of this side has six million cells. */
export const LARGEST_MATRIX_SIDE = 50;
/** The table of lengths goes on until this share of the games that end is over, or it has `MOST_LENGTHS` rows. */
const COVERAGE = 0.9999;
const MOST_LENGTHS = 100_000;

/** Why a table lacks some cells or rows, or is not exact. */
export type Gap = 'may-never-end' | 'out-of-reach' | 'too-many-jumps' | 'cut-short' | 'estimated';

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

/** Tabulates the share of seeded games that ended in each round. */
function* playedLengthsTable(chain: Chain, players: number): Task<FigureTable> {
  const estimate = yield* estimateOf(chain, players);
  const last = estimate ? Math.min(MOST_LENGTHS, roundReaching(estimate, COVERAGE)) : 0;
  const rows: number[][] = [];
  for (const chance of estimate?.curve.slice(1, last + 1) ?? [])
    rows.push([rows.length + 1, chance, Math.min(1, (rows.at(-1)?.[2] ?? 0) + chance)]);
  return { header: ['rounds', 'chance', 'cumulative'], rows, gaps: gapsOf({ 'out-of-reach': !estimate }) };
}

/** Tabulates the chance that a game ends with each turn, or for several players in each round. */
function* lengthsTable(game: Game, group: Group, budget: number): Task<FigureTable> {
  const { players } = group;
  const chain = chainOf(game, group.start);
  if (needsPlay(chain, players)) return yield* playedLengthsTable(chain, players);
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

/** Names a drawn jump. */
function kindOf(jump: Jump): string {
  return isLadder(jump) ? 'ladder' : 'snake';
}

/** Tabulates how often each jump or `move` is taken, and the mean of the game without it. */
function* jumpsTable(game: Game, group: Group, budget: number): Task<FigureTable> {
  const traffic = yield* trafficOf(game, group, budget);
  const means = yield* meansWithoutJumps(game, group, budget);
  const rows = allJumps(game).map((jump, index) => [
    jump.from,
    jump.to,
    index < game.jumps.length ? kindOf(jump) : 'move',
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

/** Each row is a square, then the chance that a turn from it ends on each square. The goal leads to itself. */
function* matrixRows(chain: Chain): Iterable<Float64Array> {
  const { goal, next, costs, faces, ways, falls } = chain;
  const squares = Array.from({ length: goal }, (_, square) => square);
  const rerolls = new Rerolls(chain, squares);
  const throws = new Float64Array(goal + 1);
  for (let start = 0; start <= goal; start++) {
    throws.fill(0)[start] = 1;
    rerolls.addTo(throws);
    const ends = new Float64Array(goal + 2);
    ends[1 + goal] = throws[goal] * falls.length;
    for (let from = 0; from < goal; from++) {
      for (let face = 0, index = from * faces; throws[from] > 0 && face < faces; face++, index++)
        if (costs[index] > 0) ends[1 + next[index]] += throws[from] * ways[face];
    }
    yield ends.map((count, column) => (column === 0 ? start : count / falls.length));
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
  const make = { lengths: lengthsTable, squares: squaresTable, jumps: jumpsTable }[name];
  const table = yield* make(game, group, budget);
  const estimated = needsPlay(chainOf(game, group.start), group.players);
  return { ...table, gaps: [...table.gaps, ...gapsOf({ estimated })] };
}

import { clamp } from '../../../../common/view/geometry.ts';
import { formatChance, formatNumber } from '../../../../common/view/numbers.ts';
import { tr, trn } from '../../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import type { HeatMap } from '../../core/heat-map.ts';
import type { Analysis } from '../../core/odds/analysis.ts';
import type { Warning } from '../../core/odds/warnings.ts';

/** Words an expected number of moves, which is NaN or null where the game may never end. */
export function describeExpected(moves: number | null, decimals = 1): string {
  if (moves === null || Number.isNaN(moves)) return tr('may never end');
  if (!Number.isFinite(moves)) return tr('more than 10^308 moves');
  return moves === 1
    ? trn('{count} move', '{count} moves', 1)
    : tr('{number} moves', { number: formatNumber(moves, decimals) });
}

/** Words the fewest moves that win, which is -1 where none do. */
export function describeFewest(moves: number): string {
  return moves < 0 ? tr('dice cannot win') : trn('{count} move', '{count} moves', moves);
}

/** Each of the editor's main figures gets a line. */
export function describeHeadline({ mean, shortestRolls, winProbability, certain }: Analysis): string {
  return [
    tr('Mean: {moves}', { moves: describeExpected(mean) }),
    tr('Shortest game: {moves}', { moves: describeFewest(shortestRolls?.length ?? -1) }),
    ...(certain ? [] : [tr('Chance of winning: {chance}', { chance: formatChance(winProbability) })]),
  ].join('\n');
}

/** Words the odds from the player's square. `expected` is undefined until it has been worked out. */
export function describeOutlook(expected: number | undefined, fewest: number): string {
  return [
    tr('Expected from here: {moves}', { moves: expected === undefined ? '…' : describeExpected(expected) }),
    tr('Fewest from here: {moves}', { moves: describeFewest(fewest) }),
  ].join('\n');
}

/** Compares a won game with all others, given the share that are slower. The percentage is rounded down. */
export function describeRank(slower: number): string {
  return tr('That is faster than {percent}% of games.', {
    percent: Math.min(99, Math.floor(slower * 100 + 1e-9)),
  });
}

/** Says what dice cannot do on a board. */
export function describeWarning({ jumps }: Board, warning: Warning): string {
  if (warning.kind === 'unwinnable') return tr('the board cannot be won with a die');
  if (warning.kind === 'trap')
    return tr('the board can trap the player: dice cannot win from square {square}', warning);
  return tr('dice never reach the jump from {from} to {to}', { ...jumps[warning.index] });
}

/** Writes a mean count of visits, to two significant digits or to a whole number. */
export function formatVisits(visits: number): string {
  return formatNumber(visits, visits > 0 ? clamp(1 - Math.floor(Math.log10(visits)), 0, 4) : 0);
}

/** Says what a heat map's numbers are. */
export function nameHeatMap({ cutShort }: HeatMap): string {
  return cutShort ? tr('Visits of one pawn, in a game cut short') : tr('Mean visits to a square in one game');
}

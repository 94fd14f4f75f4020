import { clamp } from '../../../../common/view/geometry.ts';
import { formatChance, formatNumber } from '../../../../common/view/numbers.ts';
import { tr, trn } from '../../../../common/view/translate.ts';
import { allJumps, type Game } from '../../core/game.ts';
import type { HeatMap } from '../../core/heat-map.ts';
import type { Analysis } from '../../core/odds/analysis.ts';
import type { Warning } from '../../core/odds/warnings.ts';
import { DIE_FACES, type Rules } from '../../core/rules.ts';

/** Words an expected number of moves, or of turns, which is NaN or null where the game may never end. */
export function describeExpected(length: number | null, decimals = 1, inTurns = false): string {
  if (length === null || Number.isNaN(length)) return tr('may never end');
  if (!Number.isFinite(length)) return inTurns ? tr('more than 10^308 turns') : tr('more than 10^308 moves');
  if (length === 1) return describeFewest(1, inTurns);
  const number = formatNumber(length, decimals);
  return inTurns ? tr('{number} turns', { number }) : tr('{number} moves', { number });
}

/** Words the fewest moves, or turns, that win, which is -1 where none do. */
export function describeFewest(length: number, inTurns = false): string {
  if (length < 0) return tr('dice cannot win');
  return inTurns
    ? trn('{count} turn', '{count} turns', length)
    : trn('{count} move', '{count} moves', length);
}

/** Each of the editor's main figures gets a line. */
export function describeHeadline({ mean, shortest, inTurns, winProbability, certain }: Analysis): string {
  return [
    tr('Mean: {moves}', { moves: describeExpected(mean, 1, inTurns) }),
    tr('Shortest game: {moves}', { moves: describeFewest(shortest, inTurns) }),
    ...(certain ? [] : [tr('Chance of winning: {chance}', { chance: formatChance(winProbability) })]),
  ].join('\n');
}

/** Words the dice, unless they are the usual one. */
export function describeDice([faces, second]: readonly number[]): string[] {
  if (second !== undefined) return [tr('1 to {faces} plus 1 to {second}', { faces, second })];
  return faces === DIE_FACES ? [] : [tr('1 to {faces}', { faces })];
}

/** Names the further rules that are on, in a few words each. */
export function nameExtraRules({ sixAgain, sixToStart, bump }: Partial<Rules>): string[] {
  return [
    ...(sixAgain ? [tr('a six rolls again')] : []),
    ...(sixToStart ? [tr('a six to start')] : []),
    ...(bump ? [tr('pawns bump')] : []),
  ];
}

/** Says that a group's figures are not exact. */
export function describeEstimate(): string {
  return tr("Since pawns bump each other, the group's figures are estimated by seeded play, to within 1%.");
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
export function describeWarning(game: Game, warning: Warning): string {
  if (warning.kind === 'unwinnable') return tr('the board cannot be won with a die');
  if (warning.kind === 'trap')
    return tr('the board can trap the player: dice cannot win from square {square}', warning);
  return tr('dice never reach the jump from {from} to {to}', { ...allJumps(game)[warning.index] });
}

/** Writes a mean count of visits, to two significant digits or to a whole number. */
export function formatVisits(visits: number): string {
  return formatNumber(visits, visits > 0 ? clamp(1 - Math.floor(Math.log10(visits)), 0, 4) : 0);
}

/** Says what a heat map's numbers are. */
export function nameHeatMap({ cutShort }: HeatMap): string {
  return cutShort ? tr('Visits of one pawn, in a game cut short') : tr('Mean visits to a square in one game');
}

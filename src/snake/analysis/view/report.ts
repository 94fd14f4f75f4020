import { formatChance } from '../../../common/view/numbers.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { type Board, isLadder } from '../../board/core/board.ts';
import type { Analysis, Count } from '../../board/core/odds/analysis.ts';
import type { Finish, Rules } from '../../board/core/rules.ts';
import { describeExpected, describeFewest } from '../../board/view/wording/odds-wording.ts';
import {
  describeNineInTen,
  describeOutOfReach,
  type GroupReport,
  groupJson,
  groupRows,
} from './group-report.ts';
import { binsOf } from './histogram.ts';

/** What a report is about. */
export interface Subject extends Partial<Rules> {
  readonly board: Board;
  readonly finish: Finish;
  readonly faces?: number;
  readonly start?: number;
}

const HISTOGRAM_ROWS = 12;
const LONGEST_BAR = 40;
const MOST_ROLLS_LISTED = 30;

/** Words a median or a mode, or why there is none. */
function describeCount(count: Count): string {
  if (count === 'never') return tr('none, since too few games are ever won');
  return count === 'out-of-reach' ? describeOutOfReach() : describeFewest(count);
}

/** Draws the lengths of games as rows of bars, and a last row for the wins that come later. */
function histogramLines({ curve, winProbability }: Analysis): string[] {
  const bins = binsOf(curve, HISTOGRAM_ROWS);
  if (bins.length === 0) return [];
  const rows = bins.map(({ first, last, chance }) => ({
    label: first === last ? `${first}` : `${first}-${last}`,
    chance,
  }));
  const later = winProbability - bins.reduce((sum, { chance }) => sum + chance, 0);
  if (later > 1e-9) rows.push({ label: `${curve.length}+`, chance: later });
  const width = Math.max(...rows.map(({ label }) => label.length));
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  const lines = rows.map(({ label, chance }) => {
    const bar = '#'.repeat(Math.round((LONGEST_BAR * chance) / tallest));
    return `  ${label.padStart(width)} | ${bar.padEnd(LONGEST_BAR)} ${formatChance(chance)}`;
  });
  return ['', tr('Moves in a game:'), ...lines];
}

/** Writes names and their values in two columns. */
function alignedLines(rows: readonly (readonly string[])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length)) + 3;
  return rows.map(([name, value]) => `${name}:`.padEnd(width) + value);
}

/** Writes a board's figures for people. */
export function formatReport(
  { board, finish, faces, start }: Subject,
  analysis: Analysis,
  group?: GroupReport,
): string {
  const { winProbability, shortestRolls, mean, sd, median, mode } = analysis;
  const ladders = board.jumps.filter(isLadder).length;
  const counts = [
    trn('{count} ladder', '{count} ladders', ladders),
    trn('{count} snake', '{count} snakes', board.jumps.length - ladders),
  ];
  const rolls = shortestRolls && [
    ...shortestRolls.slice(0, MOST_ROLLS_LISTED),
    ...(shortestRolls.length > MOST_ROLLS_LISTED ? ['...'] : []),
  ];
  const figures = [
    [tr('Board'), `${board.columns}x${board.rows}, ${counts.join(', ')}`],
    [tr('Finish'), finish],
    ...(faces === undefined ? [] : [[tr('Die'), tr('1 to {faces}', { faces })]]),
    ...(start === undefined ? [] : [[tr('Starting square'), `${start}`]]),
    [tr('Chance of winning'), formatChance(winProbability)],
    [
      tr('Shortest game'),
      describeFewest(shortestRolls?.length ?? -1) + (rolls ? ` (${rolls.join(' ')})` : ''),
    ],
    [tr('Mean'), describeExpected(mean, 6)],
    [tr('Standard deviation'), describeExpected(sd, 6)],
    [tr('Median'), describeCount(median)],
    [tr('Mode'), describeCount(mode)],
  ];
  const lines = [...alignedLines(figures), ...histogramLines(analysis)];
  if (group) lines.push('', ...alignedLines(groupRows(group)), describeNineInTen(group));
  return `${lines.join('\n')}\n`;
}

/** Writes a board's figures for programs, the same in every locale. JSON turns an infinite mean into null. */
export function formatJson(
  { winProbability, shortestRolls, mean, sd, ...lengths }: Analysis,
  group?: GroupReport,
): string {
  const [median, mode] = [lengths.median, lengths.mode].map((count) =>
    typeof count === 'number' ? count : null,
  );
  const players = group && groupJson(group);
  return `${JSON.stringify({ winProbability, shortest: shortestRolls?.length ?? null, shortestRolls, mean, sd, median, mode, players })}\n`;
}

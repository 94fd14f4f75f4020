import { formatChance } from '../../../common/view/numbers.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { isLadder } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import type { Analysis, Count } from '../../board/core/odds/analysis.ts';
import {
  describeDice,
  describeEstimate,
  describeExpected,
  describeFewest,
  nameExtraRules,
} from '../../board/view/wording/odds-wording.ts';
import {
  describeNineInTen,
  describeOutOfReach,
  type GroupReport,
  groupJson,
  groupRows,
} from './group-report.ts';
import { binsOf } from './histogram.ts';

/** What a report is about. */
export interface Subject {
  readonly game: Game;
  readonly start?: number;
}

const HISTOGRAM_ROWS = 12;
const LONGEST_BAR = 40;
const MOST_ROLLS_LISTED = 30;

/** Words a median or a mode, or why there is none. */
function describeCount(count: Count, inTurns: boolean): string {
  if (count === 'never') return tr('none, since too few games are ever won');
  return count === 'out-of-reach' ? describeOutOfReach() : describeFewest(count, inTurns);
}

/** Draws the lengths of games as rows of bars, and a last row for the wins that come later. */
function histogramLines({ curve, winProbability, inTurns }: Analysis): string[] {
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
  return ['', inTurns ? tr('Turns in a game:') : tr('Moves in a game:'), ...lines];
}

/** Writes names and their values in two columns. */
function alignedLines(rows: readonly (readonly string[])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length)) + 3;
  return rows.map(([name, value]) => `${name}:`.padEnd(width) + value);
}

/** Sums up a board: its size, and how many jumps and actions it has. */
function describeBoard({ columns, rows, jumps, squares }: Game): string {
  const ladders = jumps.filter(isLadder).length;
  const actions = [...squares.values()].filter(({ action }) => action).length;
  return [
    `${columns}x${rows}`,
    trn('{count} ladder', '{count} ladders', ladders),
    trn('{count} snake', '{count} snakes', jumps.length - ladders),
    ...(actions > 0 ? [trn('{count} action', '{count} actions', actions)] : []),
  ].join(', ');
}

/** Writes a game's figures for people. */
export function formatReport({ game, start }: Subject, analysis: Analysis, group?: GroupReport): string {
  const { winProbability, shortest, shortestRolls, mean, sd, median, mode, inTurns } = analysis;
  const { finish, dice } = game.rules;
  const extraRules = nameExtraRules(game.rules).join(', ');
  const rolls = shortestRolls && [
    ...shortestRolls.slice(0, MOST_ROLLS_LISTED),
    ...(shortestRolls.length > MOST_ROLLS_LISTED ? ['...'] : []),
  ];
  const figures = [
    [tr('Board'), describeBoard(game)],
    [tr('Finish'), finish],
    ...describeDice(dice).map((range) => [dice.length > 1 ? tr('Dice') : tr('Die'), range]),
    ...(extraRules ? [[tr('Rules'), extraRules]] : []),
    ...(start === undefined ? [] : [[tr('Starting square'), `${start}`]]),
    [tr('Chance of winning'), formatChance(winProbability)],
    [tr('Shortest game'), describeFewest(shortest, inTurns) + (rolls ? ` (${rolls.join(' ')})` : '')],
    [tr('Mean'), describeExpected(mean, 6, inTurns)],
    [tr('Standard deviation'), describeExpected(sd, 6, inTurns)],
    [tr('Median'), describeCount(median, inTurns)],
    [tr('Mode'), describeCount(mode, inTurns)],
  ];
  const lines = [...alignedLines(figures), ...histogramLines(analysis)];
  if (group) lines.push('', ...alignedLines(groupRows(group)), describeNineInTen(group));
  if (group?.estimated) lines.push(describeEstimate());
  return `${lines.join('\n')}\n`;
}

/** Writes a game's figures for programs, the same in every locale. JSON turns an infinite mean into null. */
export function formatJson(
  { winProbability, shortest, shortestRolls, mean, sd, ...lengths }: Analysis,
  group?: GroupReport,
): string {
  const [median, mode] = [lengths.median, lengths.mode].map((count) =>
    typeof count === 'number' ? count : null,
  );
  const players = group && groupJson(group);
  return `${JSON.stringify({ winProbability, shortest: shortest < 0 ? null : shortest, shortestRolls, mean, sd, median, mode, players })}\n`;
}

import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { positiveNumber, switchOption, wholeNumber } from '../../../common/cli/options.ts';
import { refuseUsage } from '../../../common/cli/usage-text.ts';
import { finish } from '../../../common/core/task.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Board, goalOf, MAX_SIDE } from '../../board/core/board.ts';
import { type Game, withRules } from '../../board/core/game.ts';
import { analyze } from '../../board/core/odds/analysis.ts';
import { type Group, groupFiguresOf } from '../../board/core/odds/group.ts';
import { boardParameter } from '../../import/cli/board-argument.ts';
import { warnOfDoubts } from '../../import/cli/doubts.ts';
import { readGameArgument } from '../../import/cli/game-argument.ts';
import { LARGEST_MATRIX_SIDE, TABLE_NAMES, type TableName, tableOf } from '../core/tables.ts';
import { csvPieces, describeGap } from '../view/csv.ts';
import { formatJson, formatReport } from '../view/report.ts';
import { type PlotFlags, plotFlags, writePlot } from './plot.ts';
import { chosenRules, describeRuleConflict, type RuleFlags, ruleFlags } from './rule-flags.ts';

/** The effort allowed for the median and the mode, for a group's figures, or for a column of a table: about two seconds. */
const BUDGET = 1.5e8;
const MOST_PLAYERS = 100;
const LONGEST_TURN = 3600;

interface Flags extends PlotFlags, RuleFlags {
  readonly json?: boolean;
  readonly players?: number;
  readonly 'seconds-per-turn'?: number;
  readonly start?: number;
  readonly csv?: TableName;
}

/** Reads the value of `--seconds-per-turn`. */
function readPace(text: string): number {
  const seconds = positiveNumber(text);
  if (seconds > LONGEST_TURN) throw new Error(tr('it must be at most {highest}', { highest: LONGEST_TURN }));
  return seconds;
}

/** Says why some options make no sense together, if so. */
function describeConflict({ csv, json, players = 1, plot, simulate, seed, ...flags }: Flags): string | null {
  if (csv && json) return tr('choose either --csv or --json');
  if (csv && flags['seconds-per-turn'] !== undefined)
    return tr('--seconds-per-turn does not go with --csv, whose tables hold no times');
  if (csv === 'matrix' && players > 1)
    return tr('--players does not go with --csv matrix, which holds the moves of one pawn');
  if (flags.paper && !plot) return tr('--paper needs --plot, since nothing else is drawn');
  if (simulate !== undefined && !plot) return tr('--simulate needs --plot, where its games are shown');
  if (flags.results !== undefined && (!plot || simulate !== undefined))
    return tr('--results needs --plot, and does not go with --simulate');
  if (seed !== undefined && simulate === undefined)
    return tr('--seed needs --simulate, since nothing else is random');
  return null;
}

/** Says why an option does not suit a board, if so. */
function describeMisfit(board: Board, { start = 0, csv }: Flags): string | null {
  const goal = goalOf(board);
  if (start >= goal) return tr('--start must be less than the goal, which is square {goal}', { goal });
  if (csv === 'matrix' && goalOf(board) > LARGEST_MATRIX_SIDE ** 2)
    return tr('--csv matrix takes at most {side} by {side} squares, and this board has {goal}', {
      side: LARGEST_MATRIX_SIDE,
      goal,
    });
  return null;
}

/** Refuses the arguments if there is a complaint about them, and tells whether it did. */
function refusesArguments(invocation: Invocation, complaint: string | null): boolean {
  if (complaint === null) return false;
  refuseUsage(invocation, complaint);
  return true;
}

/** Prints a table, and then on standard error why anything is missing from it. */
function printTable(name: TableName, game: Game, group: Group): void {
  const table = finish(tableOf(name, game, group, BUDGET));
  for (const piece of csvPieces(table)) writeOut(piece);
  complain(...table.gaps.map(describeGap));
}

/** Prints a game's figures. Only the report has a histogram, for which games are followed further. */
function printFigures(game: Game, group: Group, { json, players, ...flags }: Flags): void {
  const analysis = finish(analyze(game, { budget: BUDGET, coverage: json ? 0 : 0.97 }, group.start));
  const secondsPerTurn = flags['seconds-per-turn'];
  const together =
    (players ?? secondsPerTurn) === undefined
      ? undefined
      : { ...finish(groupFiguresOf(game, group, BUDGET)), players: group.players, secondsPerTurn };
  writeOut(
    json ? formatJson(analysis, together) : formatReport({ game, start: group.start }, analysis, together),
  );
}

/** Writes the plot, if one is wanted, and then prints the figures in the chosen form. */
async function analyzeFile(this: Invocation, flags: Flags, path: string): Promise<void> {
  if (refusesArguments(this, describeConflict(flags))) return;
  const read = await readGameArgument(this, path);
  if (!read) return;
  const game = withRules(read.game, chosenRules(flags));
  if (refusesArguments(this, describeRuleConflict(flags, game.rules) ?? describeMisfit(game, flags))) return;
  if (read.kind === 'board') warnOfDoubts(path, game);
  const group = { players: flags.players ?? 1, start: flags.start };
  await writePlot(this, path, game, group, flags);
  if (flags.csv) printTable(flags.csv, game, group);
  else printFigures(game, group, flags);
}

/** Describes `snake-board analyze`. */
export function analyzeCommand(): Command<Invocation> {
  const number = { kind: 'parsed', optional: true, placeholder: 'N' } as const;
  return buildCommand({
    func: analyzeFile,
    parameters: {
      flags: {
        ...ruleFlags(),
        start: {
          ...number,
          parse: wholeNumber(0, MAX_SIDE ** 2 - 1),
          brief: tr('Start on this square, taking no jump there'),
        },
        players: {
          ...number,
          parse: wholeNumber(1, MOST_PLAYERS),
          brief: tr('Add the figures of a group that plays until the first win'),
        },
        'seconds-per-turn': { ...number, parse: readPace, brief: tr('How long a turn takes; usually 10') },
        json: switchOption(tr('Print JSON instead of a report')),
        csv: {
          kind: 'enum',
          values: TABLE_NAMES,
          optional: true,
          brief: tr('Print a table for a spreadsheet instead of a report'),
        },
        ...plotFlags(),
      },
      positional: { kind: 'tuple', parameters: [boardParameter()] },
    },
    docs: { brief: tr('Work out the exact odds of a board.') },
  });
}

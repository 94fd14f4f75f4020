import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { positiveNumber, switchOption, wholeNumber } from '../../../common/cli/options.ts';
import { refuseUsage } from '../../../common/cli/usage-text.ts';
import { finish } from '../../../common/core/task.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Board, goalOf, MAX_SIDE, sideOf } from '../../board/core/board.ts';
import { type Game, plainGame } from '../../board/core/game.ts';
import { analyze } from '../../board/core/odds/analysis.ts';
import { type Group, groupFiguresOf } from '../../board/core/odds/group.ts';
import { FINISHES, type Finish } from '../../board/core/rules.ts';
import { boardParameter, loadArgument } from '../../import/cli/board-argument.ts';
import { warnOfDoubts } from '../../import/cli/doubts.ts';
import { LARGEST_MATRIX_SIDE, TABLE_NAMES, type TableName, tableOf } from '../core/tables.ts';
import { csvPieces, describeGap } from '../view/csv.ts';
import { formatJson, formatReport } from '../view/report.ts';
import { type PlotFlags, plotFlags, writePlot } from './plot.ts';

/** The effort allowed for the median and the mode, for a group's figures, or for a column of a table: about two seconds. */
const BUDGET = 1.5e8;
const MOST_PLAYERS = 100;
const MOST_FACES = 100;
const LONGEST_TURN = 3600;

interface Flags extends PlotFlags {
  readonly finish: Finish;
  readonly json?: boolean;
  readonly players?: number;
  readonly 'seconds-per-turn'?: number;
  readonly die?: number;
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
  if (simulate !== undefined && !plot) return tr('--simulate needs --plot, where its games are shown');
  if (seed !== undefined && simulate === undefined)
    return tr('--seed needs --simulate, since nothing else is random');
  return null;
}

/** Says why an option does not suit a board, if so. */
function describeMisfit(board: Board, { start = 0, csv }: Flags): string | null {
  const goal = goalOf(board);
  if (start >= goal) return tr('--start must be less than the goal, which is square {goal}', { goal });
  if (csv === 'matrix' && goalOf(board) > LARGEST_MATRIX_SIDE ** 2)
    return tr('--csv matrix takes a side of at most {most}, and this board has {side}', {
      most: LARGEST_MATRIX_SIDE,
      side: sideOf(board),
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
function printTable(name: TableName, board: Game, group: Group): void {
  const table = finish(tableOf(name, board, group, BUDGET));
  for (const piece of csvPieces(table)) writeOut(piece);
  complain(...table.gaps.map(describeGap));
}

/** Prints a board's figures. Only the report has a histogram, for which games are followed further. */
function printFigures(board: Game, group: Group, { json, players, ...flags }: Flags): void {
  const analysis = finish(analyze(board, { budget: BUDGET, coverage: json ? 0 : 0.97 }, group.start));
  const secondsPerTurn = flags['seconds-per-turn'];
  const together =
    (players ?? secondsPerTurn) === undefined
      ? undefined
      : { ...finish(groupFiguresOf(board, group, BUDGET)), players: group.players, secondsPerTurn };
  writeOut(
    json
      ? formatJson(analysis, together)
      : formatReport({ ...group, board, finish: flags.finish, faces: flags.die }, analysis, together),
  );
}

/** Writes the plot, if one is wanted, and then prints the figures in the chosen form. */
async function analyzeFile(this: Invocation, flags: Flags, path: string): Promise<void> {
  if (refusesArguments(this, describeConflict(flags))) return;
  const board = await loadArgument(this, path);
  if (!board || refusesArguments(this, describeMisfit(board, flags))) return;
  warnOfDoubts(path, board);
  const rules = {
    finish: flags.finish,
    players: flags.players ?? 1,
    dice: [flags.die ?? 6],
    start: flags.start,
  };
  await writePlot(this, path, board, rules, flags);
  if (flags.csv) printTable(flags.csv, plainGame(board, rules), rules);
  else printFigures(plainGame(board, rules), rules, flags);
}

/** Describes `snake-board analyze`. */
export function analyzeCommand(): Command<Invocation> {
  const number = { kind: 'parsed', optional: true, placeholder: 'N' } as const;
  return buildCommand({
    func: analyzeFile,
    parameters: {
      flags: {
        finish: {
          kind: 'enum',
          values: FINISHES,
          default: 'pass',
          brief: tr('What a roll past the goal does'),
        },
        die: { ...number, parse: wholeNumber(1, MOST_FACES), brief: tr('Use a die or spinner of 1 to N') },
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

import GLib from 'gi://GLib';
import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { positiveNumber, switchOption } from '../../common/cli/options.ts';
import { finishWhile, type Task } from '../../common/core/task.ts';
import { argumentName } from '../../common/platform/files.ts';
import { complain, writeOut } from '../../common/platform/terminal.ts';
import { formatComplaint } from '../../common/view/complaint.ts';
import { tr } from '../../common/view/translate.ts';
import { parseIdLine } from '../core/formats/puzzle-text.ts';
import { readingOrder } from '../core/grid.ts';
import { findLayoutFault, numbersOf, type Puzzle } from '../core/puzzle.ts';
import { type Explanation, explain } from '../core/solver/logic.ts';
import { solve, type Verdict } from '../core/solver/search.ts';
import { InputLines, STANDARD_INPUT } from '../platform/input-lines.ts';
import { gamesInArgument, type LoadedGame, withComplaint } from '../platform/load-puzzles.ts';
import { describeLayoutFault } from '../view/fault-wording.ts';
import { describeDeadEnd, describeDeduction, nameLevel } from '../view/wording.ts';

/** After so many invalid lines in a row, the input is taken for something other than puzzles, which may never end. */
const MAX_INVALID_IN_A_ROW = 1000;

interface Flags {
  readonly explain?: boolean;
  readonly timeout?: number;
}

/** Writes the line that programs read; null is a search that ran out of time. */
function formatVerdict(puzzle: Puzzle, verdict: Verdict | null): string {
  if (verdict?.kind !== 'unique') return verdict?.kind ?? 'undecided';
  const numbers = numbersOf(verdict.solution);
  return `unique\t${readingOrder(puzzle)
    .map((square) => numbers[square])
    .join(' ')}`;
}

/** Describes each deduction, and then how the reasoning ended. */
function describeExplanation(puzzle: Puzzle, { deductions, level, deadEnd }: Explanation): string[] {
  const steps = deductions.map((deduction) => describeDeduction(puzzle, deduction));
  if (level) return [...steps, tr('Level: {level}.', { level: nameLevel(level) })];
  const fault = findLayoutFault(puzzle);
  if (fault) return [tr('There is no solution: {reason}.', { reason: describeLayoutFault(puzzle, fault) })];
  if (!deadEnd) return [...steps, tr('No further deduction applies.')];
  return [...steps, tr('There is no solution: {reason}.', { reason: describeDeadEnd(puzzle, deadEnd) })];
}

/** Answers one puzzle within the time allowed. */
function answer(puzzle: Puzzle, flags: Flags): void {
  const deadline = GLib.get_monotonic_time() + (flags.timeout ?? Number.POSITIVE_INFINITY) * 1e6;
  /** Gives null for work that passes the deadline. */
  const inTime = <Value>(task: Task<Value>): Value | null =>
    finishWhile(task, () => GLib.get_monotonic_time() < deadline);
  writeOut(`${formatVerdict(puzzle, inTime(solve(puzzle)))}\n`);
  const explanation = flags.explain && inTime(explain(puzzle));
  if (explanation)
    writeOut(
      describeExplanation(puzzle, explanation)
        .map((line) => `  ${line}\n`)
        .join(''),
    );
}

/** Gives one line for each game from one source, and goes on past those that are invalid. */
function answerAll(invocation: Invocation, name: string, games: Iterable<LoadedGame>, flags: Flags): void {
  let invalidInARow = 0;
  for (const game of games) {
    invalidInARow = game.ok ? 0 : invalidInARow + 1;
    if (invalidInARow > MAX_INVALID_IN_A_ROW) {
      const message = tr('giving up after {count} invalid lines in a row', { count: MAX_INVALID_IN_A_ROW });
      invocation.refuseFile(name, [{ message }]);
      return;
    }
    if (game.ok) {
      const { puzzle } = game.value;
      const fault = findLayoutFault(puzzle);
      if (fault)
        complain(formatComplaint(argumentName(name), { message: describeLayoutFault(puzzle, fault) }));
      answer(puzzle, flags);
    } else {
      invocation.refuseFile(name, [game.error]);
      writeOut('invalid\n');
    }
  }
}

/** Reads one ID from each line that has any text. */
function* gamesInLines(lines: Iterable<string>): Generator<LoadedGame> {
  let number = 0;
  for (const line of lines) {
    const game = parseIdLine(line, ++number);
    if (game) yield withComplaint(game);
  }
}

/** Answers the arguments, or else standard input. */
function solvePuzzles(this: Invocation, flags: Flags, ...sources: string[]): void {
  for (const source of sources.length > 0 ? sources : ['-']) {
    if (source === '-') {
      const input = new InputLines();
      answerAll(this, STANDARD_INPUT, gamesInLines(input), flags);
      if (input.problem) this.refuseFile(STANDARD_INPUT, [{ message: input.problem }]);
    } else {
      const { name, games } = gamesInArgument(source);
      answerAll(this, name, games, flags);
    }
  }
}

/** Describes `signpost solve`. */
export function solveCommand(): Command<Invocation> {
  return buildCommand({
    func: solvePuzzles,
    parameters: {
      flags: {
        explain: switchOption(tr('List the deductions under each answer')),
        timeout: {
          kind: 'parsed',
          parse: positiveNumber,
          optional: true,
          placeholder: 'SECONDS',
          brief: tr('Answer undecided after this long on one puzzle'),
        },
      },
      positional: {
        kind: 'array',
        parameter: {
          placeholder: 'ID|FILE',
          parse: String,
          brief: tr('Puzzles; with none, one ID a line is read from standard input'),
        },
      },
    },
    docs: { brief: tr('Say whether each puzzle has one solution, several or none.') },
  });
}

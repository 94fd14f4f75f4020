import GLib from 'gi://GLib';
import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { positiveNumber, switchOption } from '../../../common/cli/options.ts';
import { finishWhile, type Task } from '../../../common/core/task.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { puzzlesIn } from '../../puzzle/cli/sources.ts';
import { readingOrder } from '../../puzzle/core/grid.ts';
import { findLayoutFault, numbersOf, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import { describeLayoutFault } from '../../puzzle/view/fault-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { type Explanation, explain, type Grade, NO_GRADE } from '../core/grading.ts';
import type { Verdict } from '../core/search.ts';
import { solve } from '../core/solve.ts';
import { describeDeadEnd, describeDeduction } from '../view/wording.ts';

interface Flags {
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly timeout?: number;
}

/** What is said of one puzzle. These are the keys of `--json`. */
interface Answer extends Grade {
  readonly verdict: Verdict['kind'] | 'undecided' | 'invalid';
  /** Each square's number, top row first, if there is just one solution. */
  readonly solution: readonly number[] | null;
}

/** Lists a solution's numbers in reading order. */
function numbersAsRead(puzzle: Puzzle, solution: Solution): number[] {
  const numbers = numbersOf(solution);
  return readingOrder(puzzle).map((square) => numbers[square]);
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

/** Prints an answer on one line, with its explanation if that is wanted. */
function writeJson(answer: Answer, flags: Flags, explanation: readonly string[] = []): void {
  writeOut(`${JSON.stringify(flags.explain ? { ...answer, explanation } : answer)}\n`);
}

/** Answers one puzzle within the time allowed. */
function answer(puzzle: Puzzle, flags: Flags): void {
  const deadline = GLib.get_monotonic_time() + (flags.timeout ?? Number.POSITIVE_INFINITY) * 1e6;
  /** Runs a task, and returns null if the deadline comes first. */
  const inTime = <Value>(task: Task<Value>): Value | null =>
    finishWhile(task, () => GLib.get_monotonic_time() < deadline);
  const found = inTime(solve(puzzle));
  const verdict = found?.kind ?? 'undecided';
  const solution = found?.kind === 'unique' ? numbersAsRead(puzzle, found.solution) : null;
  const reasoning = flags.explain || (flags.json && solution) ? inTime(explain(puzzle)) : null;
  const lines = flags.explain && reasoning ? describeExplanation(puzzle, reasoning) : [];
  if (flags.json) {
    const { level, score } = reasoning ?? NO_GRADE;
    writeJson({ verdict, solution, level, score }, flags, lines);
  } else {
    writeOut(solution ? `${verdict}\t${solution.join(' ')}\n` : `${verdict}\n`);
    for (const line of lines) writeOut(`  ${line}\n`);
  }
}

/** Prints one line for each puzzle of the arguments, or else of standard input, and carries on past invalid ones. */
function solvePuzzles(this: Invocation, flags: Flags, ...sources: string[]): void {
  for (const source of sources.length > 0 ? sources : ['-']) {
    for (const given of puzzlesIn(this, source)) {
      if (given) {
        const fault = findLayoutFault(given.puzzle);
        if (fault) complain(`${given.origin}: ${describeLayoutFault(given.puzzle, fault)}`);
        answer(given.puzzle, flags);
      } else if (flags.json) writeJson({ verdict: 'invalid', solution: null, ...NO_GRADE }, flags);
      else writeOut('invalid\n');
    }
  }
}

/** Describes the arguments of a command that takes any number of puzzles. */
export function sourcesParameter(): { placeholder: string; parse: StringConstructor; brief: string } {
  return {
    placeholder: 'ID|FILE',
    parse: String,
    brief: tr('Game IDs, links or files; with none, puzzles are read from standard input'),
  };
}

/** Describes `signpost solve`. */
export function solveCommand(): Command<Invocation> {
  return buildCommand({
    func: solvePuzzles,
    parameters: {
      flags: {
        explain: switchOption(tr('List the deductions under each answer')),
        json: switchOption(tr('Answer in JSON, with the level and a score')),
        timeout: {
          kind: 'parsed',
          parse: positiveNumber,
          optional: true,
          placeholder: 'SECONDS',
          brief: tr('Answer undecided after this long on one puzzle'),
        },
      },
      positional: { kind: 'array', parameter: sourcesParameter() },
    },
    docs: { brief: tr('Say whether each puzzle has one solution, several or none.') },
  });
}

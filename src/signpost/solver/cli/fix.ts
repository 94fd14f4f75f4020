import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { finish } from '../../../common/core/task.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { type GivenPuzzle, puzzlesIn } from '../../puzzle/cli/sources.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { findLayoutFault, type Puzzle } from '../../puzzle/core/puzzle.ts';
import { describeLayoutFault } from '../../puzzle/view/fault-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { explain } from '../core/grading.ts';
import { makeUnique } from '../core/setting/make-unique.ts';
import { setLevel } from '../core/setting/set-level.ts';
import { solve } from '../core/solve.ts';
import { describeDeadEnd, describeUnproven } from '../view/wording.ts';
import { sourcesParameter } from './solve.ts';

interface Flags {
  readonly level?: Level;
}

/** Says why a puzzle has no solution, as a clause. */
function causeOfNone(puzzle: Puzzle): string {
  const fault = findLayoutFault(puzzle);
  if (fault) return describeLayoutFault(puzzle, fault);
  const { deadEnd } = finish(explain(puzzle));
  return deadEnd
    ? describeDeadEnd(puzzle, deadEnd)
    : tr('no path along the arrows meets every given and visits every square');
}

/** Gives a puzzle one solution, and the level if there is one, or says why that cannot be done. */
function fix({ puzzle, origin }: GivenPuzzle, level: Level | undefined): Result<Puzzle, string> {
  const verdict = finish(solve(puzzle));
  if (verdict.kind === 'none') return failure(`${tr('it has no solution')}: ${causeOfNone(puzzle)}`);
  if (level) {
    const set = finish(setLevel(puzzle, verdict.solution, level, new Set()));
    if (set) return success(set);
    return failure(tr('no givens were found that make these arrows {level}', { level: nameLevel(level) }));
  }
  if (verdict.kind === 'unique') return success(puzzle);
  const made = finish(makeUnique(puzzle, verdict.solution));
  if (made.unproven > 0) complain(`${origin}: ${describeUnproven(made.unproven)}`);
  return success(made.puzzle);
}

/** Prints an ID for each puzzle of the arguments, or else of standard input, and carries on past those it refuses. */
function fixPuzzles(this: Invocation, { level }: Flags, ...sources: string[]): void {
  for (const source of sources.length > 0 ? sources : ['-']) {
    for (const given of puzzlesIn(this, source)) {
      if (!given) continue;
      const fixed = fix(given, level);
      if (fixed.ok) writeOut(`${formatId(fixed.value)}\n`);
      else this.refuse(`${given.origin}: ${fixed.error}`);
    }
  }
}

/** Describes `signpost fix`. */
export function fixCommand(): Command<Invocation> {
  return buildCommand({
    func: fixPuzzles,
    parameters: {
      flags: {
        level: {
          kind: 'enum',
          values: LEVELS,
          optional: true,
          brief: tr('Add or remove givens to reach this level'),
        },
      },
      positional: { kind: 'array', parameter: sourcesParameter() },
    },
    docs: { brief: tr('Add givens until each puzzle has one solution, and print its ID.') },
  });
}

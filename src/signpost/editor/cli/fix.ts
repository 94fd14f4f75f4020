import type { Invocation } from '../../../common/cli/invocation.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { finish } from '../../../common/core/task.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { isRegularFile, textOf } from '../../../common/platform/own-files.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { puzzlesIn } from '../../puzzle/cli/sources.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { findLayoutFault, type Puzzle } from '../../puzzle/core/puzzle.ts';
import { describeLayoutFault } from '../../puzzle/view/fault-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { explain } from '../../solver/core/grading.ts';
import { describeDeadEnd, describeUnproven } from '../../solver/view/wording.ts';
import { type Sketch, sketchOf } from '../core/sketch.ts';
import { parseSketch } from '../core/sketch-text.ts';
import { makeSketchUnique, setSketchLevel } from '../core/tools.ts';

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
function fix(sketch: Sketch, origin: string, level: Level | undefined): Result<Puzzle, string> {
  const outcome = finish(level ? setSketchLevel(sketch, [], level) : makeSketchUnique(sketch, []));
  switch (outcome.kind) {
    case 'givens-changed':
      if (outcome.unproven) complain(`${origin}: ${describeUnproven(outcome.unproven)}`);
      return success(outcome.sketch);
    case 'already-unique':
    case 'already-at-level':
      return success(sketch);
    case 'level-missed':
      return failure(
        tr('no givens were found that make these arrows {level}', { level: nameLevel(outcome.level) }),
      );
    default:
      return failure(`${tr('it has no solution')}: ${causeOfNone(sketch)}`);
  }
}

/** Reads a file that the editor saved, with its locks and its path. Any other source gives null. */
function savedSketch(source: string): Sketch | null {
  const file = fileFor(source);
  const sketch = source !== '-' && isRegularFile(file) ? parseSketch(textOf(file) ?? '') : null;
  return sketch?.ok ? sketch.value : null;
}

/** Prints an ID for each puzzle of the arguments, or else of standard input, and carries on past those it refuses. */
export function fixPuzzles(this: Invocation, { level }: Flags, ...sources: string[]): void {
  for (const source of sources.length > 0 ? sources : ['-']) {
    const saved = savedSketch(source);
    for (const given of puzzlesIn(this, source)) {
      if (!given) continue;
      const fixed = fix(saved ?? sketchOf(given.puzzle), given.origin, level);
      if (fixed.ok) writeOut(`${formatId(fixed.value)}\n`);
      else this.refuse(`${given.origin}: ${fixed.error}`);
    }
  }
}

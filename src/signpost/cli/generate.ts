import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { seedOption, switchOption, wholeNumber } from '../../common/cli/options.ts';
import { seededRandom } from '../../common/core/random.ts';
import { finish } from '../../common/core/task.ts';
import { freshSeed } from '../../common/platform/seed.ts';
import { complain, writeOut } from '../../common/platform/terminal.ts';
import { tr } from '../../common/view/translate.ts';
import { formatId, parseSize } from '../core/formats/game-id.ts';
import { generate } from '../core/generator/generate.ts';
import { areaOf, type Grid, isLegalSize, MAX_SIDE } from '../core/grid.ts';
import { LEVELS, type Level } from '../core/levels.ts';
import { ProgressLine } from './progress.ts';

const MAX_PUZZLES = 1_000_000_000;

interface Flags {
  readonly size: Grid;
  readonly freeEnds?: boolean;
  readonly level: Level;
  readonly count: number;
  readonly seed?: number;
}

/** Reads `--size`. A single square is refused: it is no puzzle, and Tatham's program would not open it. */
function readSize(text: string): Grid {
  const grid = parseSize(text);
  if (grid && isLegalSize(grid) && areaOf(grid) > 1) return grid;
  throw new Error(
    tr('it must be WxH, with sides from 1 to {limit} and at least two squares', { limit: MAX_SIDE }),
  );
}

/** Prints each ID as soon as it is made. */
function generatePuzzles({ size, freeEnds = false, level, count, seed = freshSeed() }: Flags): void {
  const random = seededRandom(seed);
  const progress = new ProgressLine();
  for (let number = 1; number <= count; number++) {
    const made = finish(generate({ ...size, freeEnds, level }, random), (share) =>
      progress.update(() =>
        tr('Puzzle {number} of {count}: {percent}%', { number, count, percent: Math.floor(share * 100) }),
      ),
    );
    progress.clear();
    writeOut(`${formatId(made.puzzle)}\n`);
    if (made.level !== level) {
      complain(
        tr('no {wanted} puzzle of this size was found; puzzle {number} is {level}', {
          wanted: level,
          number,
          level: made.level,
        }),
      );
    }
  }
}

/** Describes `signpost generate`. */
export function generateCommand(): Command<Invocation> {
  return buildCommand({
    func: generatePuzzles,
    parameters: {
      flags: {
        size: { kind: 'parsed', parse: readSize, placeholder: 'WxH', brief: tr('The width and height') },
        freeEnds: switchOption(tr('Let the start and the goal be anywhere')),
        level: { kind: 'enum', values: LEVELS, default: 'easy', brief: tr('How deep the reasoning must go') },
        count: {
          kind: 'parsed',
          parse: wholeNumber(0, MAX_PUZZLES),
          default: '1',
          placeholder: 'N',
          brief: tr('How many puzzles'),
        },
        seed: seedOption(tr('Make the same puzzles again')),
      },
    },
    docs: { brief: tr('Print new puzzles, one game ID a line.') },
  });
}

import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { seedOption, switchOption, wholeNumber } from '../../../common/cli/options.ts';
import { refuseUsage } from '../../../common/cli/usage-text.ts';
import { seededRandom } from '../../../common/core/random.ts';
import { finish } from '../../../common/core/task.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { ProgressLine } from '../../puzzle/cli/progress.ts';
import { type Day, isDay, looksLikeDay } from '../../puzzle/core/dates.ts';
import { formatId, parseSize } from '../../puzzle/core/formats/game-id.ts';
import { areaOf, type Grid, isLegalSize, MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { dailyPuzzle } from '../core/daily.ts';
import { type GeneratorOptions, generate } from '../core/generator/generate.ts';
import { sizeHasLevel } from '../core/generator/sizes.ts';
import { describeMissingLevel } from '../view/wording.ts';

const MAX_PUZZLES = 1_000_000_000;

interface Flags {
  readonly size?: Grid;
  readonly freeEnds?: boolean;
  readonly level?: Level;
  readonly count: number;
  readonly seed?: number;
  readonly daily?: Day;
}

/** Reads `--size`. A single square is refused: it is no puzzle, and Tatham's program would not open it. */
export function readSize(text: string): Grid {
  const grid = parseSize(text);
  if (grid && isLegalSize(grid) && areaOf(grid) > 1) return grid;
  throw new Error(
    tr('it must be WxH, with sides from 1 to {limit} and at least two squares', { limit: MAX_SIDE }),
  );
}

/** Reads `--daily`. */
function readDay(text: string): Day {
  if (isDay(text)) return text;
  throw new Error(
    looksLikeDay(text) ? tr('the calendar has no such day') : tr('it must be YYYY-MM-DD, such as 2026-03-09'),
  );
}

/** Finds an option that asks for something which the day decides. */
function findRivalOfDaily({ size, freeEnds, level, count, seed }: Flags): string | undefined {
  const given = {
    '--size': size,
    '--free-ends': freeEnds,
    '--level': level,
    '--count': count !== 1,
    '--seed': seed !== undefined,
  };
  return Object.entries(given).find(([, value]) => value)?.[0];
}

/** Prints each ID as soon as it is made. */
function printPuzzles(options: GeneratorOptions, count: number, seed: number): void {
  const random = seededRandom(seed);
  const progress = new ProgressLine();
  for (let number = 1; number <= count; number++) {
    const made = finish(generate(options, random), (share) =>
      progress.update(() =>
        tr('Puzzle {number} of {count}: {percent}%', { number, count, percent: Math.floor(share * 100) }),
      ),
    );
    progress.clear();
    writeOut(`${formatId(made.puzzle)}\n`);
  }
}

/** Prints a day's puzzle, or puzzles of a size. */
function generatePuzzles(this: Invocation, flags: Flags): void {
  const { daily, size, freeEnds = false, level = 'easy', count, seed = freshSeed() } = flags;
  if (daily) {
    const option = findRivalOfDaily(flags);
    if (option)
      refuseUsage(
        this,
        tr('{option} cannot go with --daily: the day alone decides its one puzzle', { option }),
      );
    else writeOut(`${formatId(finish(dailyPuzzle(daily)).puzzle)}\n`);
  } else if (size) {
    const options = { ...size, freeEnds, level };
    if (sizeHasLevel(options)) printPuzzles(options, count, seed);
    else this.refuse(describeMissingLevel(options));
  } else refuseUsage(this, tr('{option} needs a value', { option: '--size' }));
}

/** Describes `signpost generate`. */
export function generateCommand(): Command<Invocation> {
  return buildCommand({
    func: generatePuzzles,
    parameters: {
      flags: {
        size: {
          kind: 'parsed',
          parse: readSize,
          optional: true,
          placeholder: 'WxH',
          brief: tr('The width and height; needed unless --daily is given'),
        },
        freeEnds: switchOption(tr('Let the start and the goal be anywhere')),
        level: {
          kind: 'enum',
          values: LEVELS,
          optional: true,
          brief: tr('How deep the reasoning must go; easy if left out'),
        },
        count: {
          kind: 'parsed',
          parse: wholeNumber(0, MAX_PUZZLES),
          default: '1',
          placeholder: 'N',
          brief: tr('How many puzzles'),
        },
        seed: seedOption(tr('Make the same puzzles again')),
        daily: {
          kind: 'parsed',
          parse: readDay,
          optional: true,
          placeholder: 'YYYY-MM-DD',
          brief: tr('The daily puzzle of that day, the same for everyone'),
        },
      },
    },
    docs: { brief: tr('Print new puzzles, one game ID a line.') },
  });
}

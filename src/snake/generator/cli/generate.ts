import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { positiveNumber, seedOption, wholeNumber } from '../../../common/cli/options.ts';
import { refuseUsage } from '../../../common/cli/usage-text.ts';
import { seededRandom } from '../../../common/core/random.ts';
import { finish } from '../../../common/core/task.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf, MAX_SIDE, type Shape, squareShape } from '../../board/core/board.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { plainGame } from '../../board/core/game.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { SECONDS_PER_TURN } from '../../board/core/minutes.ts';
import { FINISHES, type Finish } from '../../board/core/rules.ts';
import { generateBoard, MAX_JUMPS_PER_KIND } from '../core/generate.ts';
import type { WantedLength } from '../core/length.ts';
import { describeGeneratorFault } from '../view/wording.ts';

/** A group's rounds are summed one by one for every board that is tried, which takes minutes on larger boards. */
const MOST_GROUP_SQUARES = 900;

interface Flags {
  readonly side?: number;
  readonly size?: Shape;
  readonly snakes?: number;
  readonly ladders?: number;
  readonly mean?: number;
  readonly minutes?: number;
  readonly finish: Finish;
  readonly players?: number;
  readonly seed?: number;
}

/** Reads the value of `--size`, throwing the reason if it is not one. */
function readSize(text: string): Shape {
  const [, columns = 0, rows = 0] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).map(Number);
  if (Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MAX_SIDE) return { columns, rows };
  throw new Error(tr('it must be columns and rows from 1 to {most}, such as 6x5', { most: MAX_SIDE }));
}

/** Reads the length that the flags ask for; null for any. */
function wantedLength({ mean, minutes, players = 1 }: Flags): WantedLength | null {
  if (minutes !== undefined) return { amount: minutes, unit: 'minutes', players };
  return mean === undefined ? null : { amount: mean, unit: 'rounds', players };
}

/** Prints a board file for a side and a game file for a size, or says why none was made. */
async function generate(this: Invocation, flags: Flags): Promise<void> {
  const { side, size, seed = freshSeed() } = flags;
  const shape = side === undefined ? size : squareShape(side);
  if (!shape || (side && size)) return refuseUsage(this, tr('give either --side or --size'));
  if (flags.mean && flags.minutes) return refuseUsage(this, tr('give either --mean or --minutes'));
  const length = wantedLength(flags);
  if (length && length.players > 1 && goalOf(shape) > MOST_GROUP_SQUARES)
    return this.refuse(
      tr('a length for several players takes a board of at most {most} squares', {
        most: MOST_GROUP_SQUARES,
      }),
    );
  const { snakes, ladders } = flags;
  const empty = plainGame({ ...shape, jumps: [] }, { finish: flags.finish });
  const game = finish(generateBoard(empty, { snakes, ladders, length }, seededRandom(seed)));
  if (!game.ok) return this.refuse(describeGeneratorFault(game.error));
  const format = size ? (await import('../../board/core/game-file.ts')).formatGame : formatBoard;
  writeOut(format(game.value));
}

/** Describes `snake-board generate`. */
export function generateCommand(): Command<Invocation> {
  const count = {
    kind: 'parsed',
    parse: wholeNumber(0, MAX_JUMPS_PER_KIND),
    optional: true,
    placeholder: 'N',
  } as const;
  return buildCommand({
    func: generate,
    parameters: {
      flags: {
        side: {
          kind: 'parsed',
          parse: wholeNumber(1, MAX_SIDE),
          optional: true,
          placeholder: 'N',
          brief: tr('The side of the board, for a board file'),
        },
        size: {
          kind: 'parsed',
          parse: readSize,
          optional: true,
          placeholder: 'CxR',
          brief: tr('The columns and rows, such as 6x5, for a game file'),
        },
        snakes: { ...count, brief: tr('How many snakes; usually two fewer than the side') },
        ladders: { ...count, brief: tr('How many ladders; usually two fewer than the side') },
        mean: {
          kind: 'parsed',
          parse: positiveNumber,
          optional: true,
          placeholder: 'M',
          brief: tr('The mean number of moves, or of rounds with --players, to within 1%'),
        },
        minutes: {
          kind: 'parsed',
          parse: positiveNumber,
          optional: true,
          placeholder: 'M',
          brief: tr('How many minutes a game takes on average, at {seconds} seconds a turn', {
            seconds: SECONDS_PER_TURN,
          }),
        },
        finish: {
          kind: 'enum',
          values: FINISHES,
          default: 'pass',
          brief: tr('What a roll past the goal does'),
        },
        players: {
          kind: 'parsed',
          parse: wholeNumber(1, MAX_PLAYERS),
          optional: true,
          placeholder: 'N',
          brief: tr('Count rounds or minutes until the first of this many players wins'),
        },
        seed: seedOption(tr('Make the same board again')),
      },
    },
    docs: { brief: tr('Print a new board or game file, made to order.') },
  });
}

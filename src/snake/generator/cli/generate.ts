import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { positiveNumber, seedOption, wholeNumber } from '../../../common/cli/options.ts';
import { seededRandom } from '../../../common/core/random.ts';
import { finish } from '../../../common/core/task.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { writeOut } from '../../../common/platform/terminal.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE, squareShape } from '../../board/core/board.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { FINISHES, type Finish } from '../../board/core/rules.ts';
import { defaultJumpCount, generateBoard, MAX_JUMPS_PER_KIND } from '../core/generate.ts';
import { describeGeneratorFault } from '../view/wording.ts';

/** A group's rounds are summed one by one for every board that is tried, which takes minutes on larger sides. */
const LARGEST_GROUP_SIDE = 30;

interface Flags {
  readonly side: number;
  readonly snakes?: number;
  readonly ladders?: number;
  readonly mean?: number;
  readonly finish: Finish;
  readonly players?: number;
  readonly seed?: number;
}

/** Prints a board file, or says why none was made. */
function generate(this: Invocation, flags: Flags): void {
  const {
    side,
    snakes = defaultJumpCount(squareShape(side)),
    ladders = defaultJumpCount(squareShape(side)),
    mean = null,
    seed = freshSeed(),
  } = flags;
  if (mean !== null && (flags.players ?? 1) > 1 && side > LARGEST_GROUP_SIDE) {
    this.refuse(
      tr('--mean for several players takes a side of at most {most}', { most: LARGEST_GROUP_SIDE }),
    );
    return;
  }
  const options = {
    ...squareShape(side),
    snakes,
    ladders,
    mean,
    finish: flags.finish,
    players: flags.players,
  };
  const board = finish(generateBoard(options, seededRandom(seed)));
  if (board.ok) writeOut(formatBoard(board.value));
  else this.refuse(describeGeneratorFault(board.error));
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
          placeholder: 'N',
          brief: tr('The side of the board'),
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
          brief: tr('Count rounds until the first of this many players wins'),
        },
        seed: seedOption(tr('Make the same board again')),
      },
    },
    docs: { brief: tr('Print a new board file, made to order.') },
  });
}

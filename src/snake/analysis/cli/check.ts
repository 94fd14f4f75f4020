import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { argumentName } from '../../../common/platform/files.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { type Complaint, formatComplaint } from '../../../common/view/complaint.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { goalOf } from '../../board/core/board.ts';
import type { PlacedGame } from '../../board/core/game-file/read-game.ts';
import { findWarnings } from '../../board/core/odds/warnings.ts';
import { MAX_LISTED } from '../../board/view/wording/fault-wording.ts';
import { describeWarning } from '../../board/view/wording/odds-wording.ts';
import { boardParameter } from '../../import/cli/board-argument.ts';
import { warnOfDoubts } from '../../import/cli/doubts.ts';
import { readGameArgument } from '../../import/cli/game-argument.ts';

/** Warns of what is written or drawn where a jump starts, since no pawn rests there. */
function findUnseenSquares({ game, starts, squarePlaces }: PlacedGame): Complaint[] {
  return game.jumps.flatMap(({ from }, index) => {
    if (!game.squares.has(from) || from === goalOf(game)) return [];
    const message = tr('a snake or ladder starts on square {from}, so no pawn stops for what is on it', {
      from,
    });
    return [{ at: squarePlaces.get(from) ?? starts[index], message }];
  });
}

/** Prints a file's first warnings, and counts the rest. */
function warn(name: string, warnings: readonly Complaint[]): void {
  for (const { at, message } of warnings.slice(0, MAX_LISTED))
    complain(formatComplaint(name, { at, message: tr('warning: {message}', { message }) }));
  const unlisted = warnings.length - MAX_LISTED;
  if (unlisted > 0)
    complain(
      formatComplaint(name, {
        message: trn('and {count} more warning', 'and {count} more warnings', unlisted),
      }),
    );
}

/** Reports on one file. Warnings leave the exit status alone, and only those about dice take away the line that says "ok". */
async function checkFile(invocation: Invocation, path: string): Promise<void> {
  const read = await readGameArgument(invocation, path, { alwaysList: true });
  if (!read) return;
  const { game, starts } = read;
  if (read.kind === 'board') warnOfDoubts(path, game);
  const name = argumentName(path);
  const ofDice = findWarnings(game).map((warning) => ({
    at: warning.kind === 'unreached' ? starts[warning.index] : undefined,
    message: describeWarning(game, warning),
  }));
  warn(name, [...ofDice, ...findUnseenSquares(read)]);
  if (ofDice.length === 0) writeOut(`${formatComplaint(name, { message: 'ok' })}\n`);
}

/** Describes `snake-board check`. */
export function checkCommand(): Command<Invocation> {
  return buildCommand({
    /** Checks every file, whatever the earlier ones held. */
    async func(this: Invocation, _flags: object, ...paths: string[]): Promise<void> {
      for (const path of paths) await checkFile(this, path);
    },
    parameters: { flags: {}, positional: { kind: 'array', parameter: boardParameter(), minimum: 1 } },
    docs: { brief: tr('List the faults of board and game files, and warn of what dice cannot do.') },
  });
}

import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { argumentName } from '../../../common/platform/files.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { formatComplaint } from '../../../common/view/complaint.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { plainGame } from '../../board/core/game.ts';
import { findWarnings } from '../../board/core/odds/warnings.ts';
import { MAX_LISTED } from '../../board/view/wording/fault-wording.ts';
import { describeWarning } from '../../board/view/wording/odds-wording.ts';
import { boardParameter } from '../../import/cli/board-argument.ts';
import { warnOfDoubts } from '../../import/cli/doubts.ts';
import { readGameArgument } from '../../import/cli/game-argument.ts';

/** Reports on one file. Warnings leave the exit status alone, and doubts also the line that says "ok". */
async function checkFile(invocation: Invocation, path: string): Promise<void> {
  const draft = await readGameArgument(invocation, path, { alwaysList: true });
  if (!draft) return;
  const { game: board, starts } = draft;
  if (draft.kind === 'board') warnOfDoubts(path, board);
  const name = argumentName(path);
  const warnings = findWarnings(plainGame(board));
  for (const warning of warnings.slice(0, MAX_LISTED)) {
    const message = tr('warning: {message}', { message: describeWarning(board, warning) });
    complain(
      formatComplaint(name, {
        at: warning.kind === 'unreached' ? starts[warning.index] : undefined,
        message,
      }),
    );
  }
  const unlisted = warnings.length - MAX_LISTED;
  if (unlisted > 0)
    complain(
      formatComplaint(name, {
        message: trn('and {count} more warning', 'and {count} more warnings', unlisted),
      }),
    );
  if (warnings.length === 0) writeOut(`${formatComplaint(name, { message: 'ok' })}\n`);
}

/** Describes `snake-board check`. */
export function checkCommand(): Command<Invocation> {
  return buildCommand({
    /** Checks every file, whatever the earlier ones held. */
    async func(this: Invocation, _flags: object, ...paths: string[]): Promise<void> {
      for (const path of paths) await checkFile(this, path);
    },
    parameters: { flags: {}, positional: { kind: 'array', parameter: boardParameter(), minimum: 1 } },
    docs: { brief: tr('List the faults of board files, and warn of what dice cannot do.') },
  });
}

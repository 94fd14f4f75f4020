import { argumentName } from '../../../common/platform/files.ts';
import { complain } from '../../../common/platform/terminal.ts';
import { formatComplaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import { doubtsAbout } from '../core/doubts.ts';
import { describeDoubt } from '../view/doubt-wording.ts';
import { importCommandLine } from './import-command-line.ts';

/** Warns on standard error if a legal file probably means another board, and names the command that gives that one. */
export function warnOfDoubts(path: string, board: Board): void {
  const messages = doubtsAbout(board).flatMap((doubt) => [
    tr('warning: {message}', { message: describeDoubt(board, doubt) }),
    tr('to convert it, run: {command}', { command: importCommandLine(path, doubt.side) }),
  ]);
  complain(...messages.map((message) => formatComplaint(argumentName(path), { message })));
}

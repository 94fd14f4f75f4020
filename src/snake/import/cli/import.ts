import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { wholeNumber } from '../../../common/cli/options.ts';
import { argumentName, fileFor } from '../../../common/platform/files.ts';
import { complain, writeOut } from '../../../common/platform/terminal.ts';
import { formatComplaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE } from '../../board/core/board.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { fitsBoardFile } from '../../board/core/game.ts';
import { boardParameter } from './board-argument.ts';

/** Prints a file's board as a board file, or as a game file if that cannot hold it, and says how it was read. The readers load only here. */
async function printImport(this: Invocation, { side }: { side?: number }, path: string): Promise<void> {
  const [{ importFile }, { describeImport }, { formatGame }] = await Promise.all([
    import('../platform/import-file.ts'),
    import('../view/import-wording.ts'),
    import('../../board/core/game-file.ts'),
  ]);
  const imported = importFile(fileFor(path), side);
  if (!imported.ok) return this.refuseFile(path, imported.error);
  const { board } = imported.value;
  writeOut(fitsBoardFile(board) ? formatBoard(board) : formatGame(board));
  complain(...describeImport(imported.value).map((note) => formatComplaint(argumentName(path), note)));
}

/** Describes `snake-board import`. */
export function importCommand(): Command<Invocation> {
  return buildCommand({
    func: printImport,
    parameters: {
      flags: {
        side: {
          kind: 'parsed',
          parse: wholeNumber(1, MAX_SIDE),
          optional: true,
          placeholder: 'N',
          brief: tr('The side of the board, where the file leaves it open'),
        },
      },
      positional: {
        kind: 'tuple',
        parameters: [
          {
            ...boardParameter(),
            brief: tr('A board as pairs, settings, counted lists, CSV, JSON, YAML or a matrix'),
          },
        ],
      },
    },
    docs: { brief: tr('Convert a board from another format, and print it.') },
  });
}

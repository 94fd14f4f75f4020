import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { switchOption } from '../../common/cli/options.ts';
import { finish } from '../../common/core/task.ts';
import { writeOut } from '../../common/platform/terminal.ts';
import { tr } from '../../common/view/translate.ts';
import { analyze } from '../core/odds/analysis.ts';
import { FINISHES, type Finish } from '../core/odds/chain.ts';
import { formatJson, formatReport } from '../view/report.ts';
import { boardParameter, loadArgument } from './board-argument.ts';

/** The effort allowed for the median and the mode: about two seconds. */
const BUDGET = 1.5e8;

/** Prints a board's figures. Only the report has a histogram, for which games are followed further. */
function analyzeFile(this: Invocation, flags: { finish: Finish; json?: boolean }, path: string): void {
  const board = loadArgument(this, path);
  if (!board) return;
  const analysis = finish(analyze(board, flags.finish, { budget: BUDGET, coverage: flags.json ? 0 : 0.97 }));
  writeOut(flags.json ? formatJson(analysis) : formatReport(board, flags.finish, analysis));
}

/** Describes `snake-board analyze`. */
export function analyzeCommand(): Command<Invocation> {
  return buildCommand({
    func: analyzeFile,
    parameters: {
      flags: {
        finish: {
          kind: 'enum',
          values: FINISHES,
          default: 'pass',
          brief: tr('What a roll past the goal does'),
        },
        json: switchOption(tr('Print JSON instead of a report')),
      },
      positional: { kind: 'tuple', parameters: [boardParameter()] },
    },
    docs: { brief: tr('Work out the exact odds of a board.') },
  });
}

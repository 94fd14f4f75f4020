import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { tr } from '../../../common/view/translate.ts';
import { LEVELS } from '../../puzzle/core/levels.ts';
import { sourcesParameter } from '../../solver/cli/solve.ts';

/** Describes `signpost fix`. */
export function fixCommand(): Command<Invocation> {
  return buildCommand({
    loader: async () => (await import('./fix.ts')).fixPuzzles,
    parameters: {
      flags: {
        level: {
          kind: 'enum',
          values: LEVELS,
          optional: true,
          brief: tr('Add or remove givens to reach this level'),
        },
      },
      positional: { kind: 'array', parameter: sourcesParameter() },
    },
    docs: { brief: tr('Add givens until each puzzle has one solution, and print its ID.') },
  });
}

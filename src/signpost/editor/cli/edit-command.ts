import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { tr } from '../../../common/view/translate.ts';
import { puzzleParameter } from '../../puzzle/cli/load-argument.ts';

/** Describes `signpost edit`. */
export function editCommand(): Command<Invocation> {
  return buildCommand({
    loader: async () => (await import('./edit.ts')).edit,
    parameters: {
      flags: {},
      positional: { kind: 'tuple', parameters: [{ ...puzzleParameter(), optional: true }] },
    },
    docs: { brief: tr('Make a puzzle, or change one, in the editor.') },
  });
}

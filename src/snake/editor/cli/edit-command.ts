import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { tr } from '../../../common/view/translate.ts';
import { boardParameter } from '../../import/cli/board-argument.ts';

/** Describes `snake-board edit`. */
export function editCommand(): Command<Invocation> {
  return buildCommand({
    loader: async () => (await import('./edit.ts')).edit,
    parameters: {
      flags: {},
      positional: { kind: 'tuple', parameters: [{ ...boardParameter(), optional: true }] },
    },
    docs: { brief: tr('Open the board editor.') },
  });
}

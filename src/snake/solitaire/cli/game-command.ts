import { buildCommand } from '@stricli/core';
import { dispatch } from '../../../common/cli/dispatch.ts';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { seedOption } from '../../../common/cli/options.ts';
import { tr } from '../../../common/view/translate.ts';
import { gameIdentity } from '../../board/view/identity.ts';

/** Parses the arguments of `snake`, and plays. */
export function runGameCommand(invocation: Invocation, args: readonly string[]): Promise<void> {
  const command = buildCommand({
    loader: async () => (await import('./play.ts')).play,
    parameters: {
      flags: { seed: seedOption(tr('Roll the same dice again')) },
      positional: {
        kind: 'tuple',
        parameters: [
          {
            placeholder: 'BOARDFILE',
            parse: String,
            brief: tr('The side of the board, then pairs of squares'),
          },
        ],
      },
    },
    docs: { brief: gameIdentity().summary },
  });
  return dispatch(invocation, args, command);
}

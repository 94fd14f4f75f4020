import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { seedOption, wholeNumber } from '../../../common/cli/options.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { FINISHES, type Finish } from '../../board/core/rules.ts';
import { boardParameter, loadArgument } from '../../import/cli/board-argument.ts';
import { newPlayers } from '../core/seating.ts';
import { USUAL_RULES } from '../core/setup.ts';
import { familyIdentity } from '../view/family-identity.ts';

interface Flags {
  readonly players?: number;
  readonly finish?: Finish;
  readonly seed?: number;
}

/** Opens the family game: at once if the board and the players are both given, and else on its set-up page. */
async function playTogether(
  this: Invocation,
  { players, finish, seed }: Flags,
  path?: string,
): Promise<void> {
  const loaded = path === undefined ? undefined : await loadArgument(this, path);
  if (loaded === null) return;
  const { nameBoard } = await import('../platform/family-labels.ts');
  const board = loaded && nameBoard(loaded, fileFor(path ?? ''));
  const preset = { ...(players && { players: newPlayers(players) }), ...(finish && { finish }) };
  const setup = board && players ? { ...USUAL_RULES, players: [], ...board, ...preset } : undefined;
  const [{ showWindow }, { FamilyWindow }] = await Promise.all([
    import('../../../common/cli/show-window.ts'),
    import('../ui/family-window.ts'),
  ]);
  showWindow(this, familyIdentity(), (shell) => new FamilyWindow(shell, { setup, board, preset, seed }));
}

/** Describes `snake-board play`. */
export function playCommand(): Command<Invocation> {
  return buildCommand({
    func: playTogether,
    parameters: {
      flags: {
        players: {
          kind: 'parsed',
          parse: wholeNumber(1, MAX_PLAYERS),
          optional: true,
          placeholder: 'N',
          brief: tr('How many play; with FILE, the game starts at once'),
        },
        finish: {
          kind: 'enum',
          values: FINISHES,
          optional: true,
          brief: tr('What a roll past the goal does'),
        },
        seed: seedOption(tr('Roll the same dice again')),
      },
      positional: { kind: 'tuple', parameters: [{ ...boardParameter(), optional: true }] },
    },
    docs: { brief: familyIdentity().summary },
  });
}

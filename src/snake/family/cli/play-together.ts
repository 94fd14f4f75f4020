import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { seedOption, wholeNumber } from '../../../common/cli/options.ts';
import { displayName, fileFor } from '../../../common/platform/files.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { FINISHES, type Finish } from '../../board/core/rules.ts';
import { boardParameter, loadGameArgument } from '../../import/cli/board-argument.ts';
import { newPlayers } from '../core/seating.ts';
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
  const loaded = path === undefined ? undefined : await loadGameArgument(this, path);
  if (loaded === null) return;
  const game = loaded && { game: loaded, name: displayName(fileFor(path ?? '')) };
  const preset = { players: players === undefined ? undefined : newPlayers(players), finish };
  const setup = game &&
    preset.players && {
      ...game,
      players: preset.players,
      rules: { ...game.game.rules, ...(finish && { finish }) },
      wrongGoesBack: false,
      newBoards: false,
    };
  const [{ showWindow }, { FamilyWindow }] = await Promise.all([
    import('../../../common/cli/show-window.ts'),
    import('../ui/family-window.ts'),
  ]);
  showWindow(this, familyIdentity(), (shell) => new FamilyWindow(shell, { setup, game, preset, seed }));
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

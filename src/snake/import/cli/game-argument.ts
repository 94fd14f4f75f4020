import type { Invocation } from '../../../common/cli/invocation.ts';
import { argumentName, fileFor } from '../../../common/platform/files.ts';
import { complain } from '../../../common/platform/terminal.ts';
import { formatComplaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import { plainGame } from '../../board/core/game.ts';
import type { PlacedGame } from '../../board/core/game-file/read-game.ts';
import { withWordsBeside } from '../../board/platform/label-file.ts';
import { readSource } from '../../board/platform/load-board.ts';
import { readGameSource } from '../../board/platform/load-game.ts';
import { legalDraft } from './legal-draft.ts';

/** Reads the file of either kind that an argument names, or complains and gives null. Faulty words beside a board only warn. */
export async function readGameArgument(
  invocation: Invocation,
  path: string,
  { alwaysList = false } = {},
): Promise<(PlacedGame & { readonly kind: 'board' | 'game' }) | null> {
  const file = fileFor(path);
  const source = readSource(file);
  if (source.ok && source.value.kind === 'board') {
    const draft = await legalDraft(invocation, path, source.value.bytes, alwaysList);
    if (!draft) return null;
    const { game, warning } = withWordsBeside(file, plainGame(draft.board));
    if (warning)
      complain(
        formatComplaint(argumentName(path), { message: tr('warning: {message}', { message: warning }) }),
      );
    return { kind: 'board', game, starts: draft.starts, squarePlaces: new Map() };
  }
  if (!source.ok) invocation.refuseFile(path, source.error);
  else if (source.value.kind === 'game') {
    const read = readGameSource(source.value);
    if (read.ok) return { kind: 'game', ...read.value };
    invocation.refuseFile(path, read.error);
  }
  return null;
}

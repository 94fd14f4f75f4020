import type { Invocation } from '../../../common/cli/invocation.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { readBoardBytes } from '../../board/platform/load-board.ts';
import { legalDraft } from './legal-draft.ts';

/** Describes an argument that names a board file or a game file. */
export function boardParameter() {
  return { placeholder: 'FILE', parse: String, brief: tr('A board file or a game file') };
}

/** Reads the board file that an argument names, or complains and gives null. */
export async function loadArgument(invocation: Invocation, path: string): Promise<Board | null> {
  const bytes = readBoardBytes(fileFor(path));
  if (bytes.ok) return (await legalDraft(invocation, path, bytes.value))?.board ?? null;
  invocation.refuseFile(path, bytes.error);
  return null;
}

/** Reads the game that an argument names, or complains and gives null. Its reader loads late, as `snake` needs none. */
export async function loadGameArgument(invocation: Invocation, path: string): Promise<Game | null> {
  const { readGameArgument } = await import('./game-argument.ts');
  return (await readGameArgument(invocation, path))?.game ?? null;
}

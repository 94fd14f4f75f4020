import { type DraftHost, Drafts } from '../../../common/document/platform/drafts.ts';
import type { Game } from '../../board/core/game.ts';
import { formatDraftFile, parseDraftFile } from '../core/draft-file.ts';
import type { Editor } from '../core/editor.ts';

export type EditorDrafts = Drafts<Game>;

/** Keeps drafts of an editor's board from now on, and offers an abandoned one whenever a board is opened. */
export function keepDrafts(
  editor: Editor,
  window: Pick<DraftHost<Game>, 'file' | 'showOffer' | 'notify'>,
): EditorDrafts {
  const drafts = new Drafts(
    { program: 'snake-board', parse: parseDraftFile, format: formatDraftFile },
    {
      ...window,
      present: () => editor.state.history.present,
      saved: () => editor.state.saved,
      recover: (game) => editor.send({ kind: 'recover', game }),
    },
  );
  editor.listen(({ events }) => {
    drafts.update();
    if (events.some(({ kind }) => kind === 'opened')) drafts.offerAbandoned();
  });
  return drafts;
}

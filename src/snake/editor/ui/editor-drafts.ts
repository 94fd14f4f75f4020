import GLib from 'gi://GLib';
import type Gtk from 'gi://Gtk?version=3.0';
import type { DraftHost, Drafts } from '../../../common/document/platform/drafts.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import type { Game } from '../../board/core/game.ts';
import type { Editor } from '../core/editor.ts';
import { editedGame } from '../core/state.ts';

export type EditorDrafts = LatePart<Drafts<Game>>;

/** Keeps drafts of an editor's game, and offers an abandoned one whenever a game is opened. It starts after the first picture. */
export function keepDrafts(
  window: Gtk.Window,
  editor: Editor,
  host: Pick<DraftHost<Game>, 'file' | 'showOffer' | 'notify'>,
): EditorDrafts {
  const late = new LatePart(window, async () => {
    const { Drafts } = await import('../../../common/document/platform/drafts.ts');
    const { formatDraftFile, parseDraftFile } = await import('../core/draft-file.ts');
    return new Drafts(
      { program: 'snake-board', parse: parseDraftFile, format: formatDraftFile },
      {
        ...host,
        present: () => editedGame(editor.state),
        saved: () => editor.state.saved,
        recover: (game) => editor.send({ kind: 'recover', game }),
      },
    );
  });
  /** Catches up with the editor, and follows it from then on. */
  const start = (drafts: Drafts<Game>): void => {
    drafts.update();
    drafts.offerAbandoned();
    editor.listen(({ events }) => {
      drafts.update();
      if (events.some(({ kind }) => kind === 'opened')) drafts.offerAbandoned();
    });
  };
  const firstPicture = window.connect_after('draw', (_, cr) => {
    cr.$dispose();
    window.disconnect(firstPicture);
    GLib.idle_add(GLib.PRIORITY_DEFAULT_IDLE, () => {
      late.use(start);
      return GLib.SOURCE_REMOVE;
    });
    return false;
  });
  return late;
}

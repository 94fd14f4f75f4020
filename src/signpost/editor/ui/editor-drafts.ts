import type Gtk from 'gi://Gtk?version=3.0';
import { type DraftHost, Drafts } from '../../../common/document/platform/drafts.ts';
import { saveOnSignal } from '../../../common/platform/signals.ts';
import type { Editor } from '../core/editor.ts';
import type { Sketch } from '../core/sketch.ts';
import { formatDraft, parseDraft } from '../core/sketch-text.ts';

/** Keeps drafts of an editor's sketch, and offers an abandoned one whenever a sketch is opened. */
export function keepDrafts(
  window: Gtk.Window,
  editor: Editor,
  host: Pick<DraftHost<Sketch>, 'file' | 'showOffer' | 'notify'>,
): Drafts<Sketch> {
  const drafts = new Drafts(
    { program: 'signpost', parse: parseDraft, format: formatDraft },
    {
      ...host,
      present: () => editor.sketch,
      saved: () => editor.saved,
      recover: (sketch) => editor.send({ kind: 'replace', sketch }),
    },
  );
  editor.listen(({ kind }) => {
    drafts.update();
    if (kind === 'opened') drafts.offerAbandoned();
  });
  window.connect(
    'destroy',
    saveOnSignal(() => drafts.flush()),
  );
  return drafts;
}

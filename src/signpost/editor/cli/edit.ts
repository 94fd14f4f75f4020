import type { Invocation } from '../../../common/cli/invocation.ts';
import { showWindow } from '../../../common/cli/show-window.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { shorten } from '../../../common/view/quote.ts';
import { isPuzzleText } from '../../puzzle/core/formats/puzzle-text.ts';
import { blankDocument, readDocument, readText, type SketchDocument } from '../platform/document.ts';
import { EditorWindow } from '../ui/editor-window.ts';
import { editorIdentity } from '../view/identity.ts';

/** Reads an `ID|FILE` argument, or complains and gives null. A name that does not exist yet starts a new puzzle. */
function documentIn(invocation: Invocation, source: string): SketchDocument | null {
  const file = fileFor(source);
  const isFile = file.query_exists(null) || source === '';
  if (!isFile && !isPuzzleText(source)) return blankDocument(file);
  const read = isFile ? readDocument(file) : readText(source);
  if (!read.ok) invocation.refuseFile(isFile ? source : shorten(source), read.error);
  return read.ok ? read.value : null;
}

/** Opens the editor, on a puzzle if one is named. */
export function edit(this: Invocation, _flags: object, source?: string): void {
  const document = source === undefined ? blankDocument(null) : documentIn(this, source);
  if (document) showWindow(this, editorIdentity(), (shell) => new EditorWindow(shell, document));
}

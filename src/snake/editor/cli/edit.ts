import type Gio from 'gi://Gio';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { showWindow } from '../../../common/cli/show-window.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { isRegularFile } from '../../../common/platform/own-files.ts';
import { editorIdentity } from '../../board/view/identity.ts';
import { blankDocument } from '../platform/document.ts';
import type { Opening } from '../platform/opening.ts';
import { EditorWindow } from '../ui/editor-window.ts';

/** Reads the file that an argument names. A name that does not exist yet starts a new board. */
async function readOpening(file: Gio.File | null): Promise<Opening> {
  if (!file?.query_exists(null)) return { kind: 'open', document: blankDocument(file) };
  const { loadDocument, needsNoImport } = await import('../platform/load-document.ts');
  const loaded = loadDocument(file);
  // A pipe cannot be read a second time.
  if (isRegularFile(file) && !(loaded.ok && needsNoImport(loaded.value)))
    return (await import('../platform/opening.ts')).planOpening(file, loaded);
  return loaded.ok ? { kind: 'open', document: loaded.value } : { kind: 'refuse', complaints: loaded.error };
}

/** Opens the editor on a file. While the import is offered, it shows a legal file as written, and else a new board. */
export async function edit(this: Invocation, _flags: object, path?: string): Promise<void> {
  const file = path === undefined ? null : fileFor(path);
  const opening = await readOpening(file);
  if (opening.kind === 'refuse') return this.refuseFile(path ?? '', opening.complaints);
  const { document } = opening;
  const shown = opening.kind === 'open' || document?.complaints.length === 0 ? document : null;
  showWindow(this, editorIdentity(), (shell) => {
    const editor = new EditorWindow(shell, shown ?? blankDocument(null));
    if (file && opening.kind === 'ask') editor.offerImport(file, opening.offer, document);
  });
}

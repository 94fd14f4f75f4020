import type Gio from 'gi://Gio';
import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { fileFor } from '../../../common/platform/files.ts';
import { tr } from '../../../common/view/translate.ts';
import { editorIdentity } from '../../board/view/identity.ts';
import { boardParameter } from '../../import/cli/board-argument.ts';
import type { Opening } from '../platform/opening.ts';

/** Reads the file that an argument names. A name that does not exist yet starts a new board. */
async function readOpening(file: Gio.File | null): Promise<Opening> {
  const { blankDocument, loadDocument, needsNoImport } = await import('../platform/document.ts');
  if (!file?.query_exists(null)) return { kind: 'open', document: blankDocument(file) };
  const { isRegularFile } = await import('../../../common/platform/own-files.ts');
  const loaded = loadDocument(file);
  // A pipe cannot be read a second time.
  if (isRegularFile(file) && !(loaded.ok && needsNoImport(loaded.value)))
    return (await import('../platform/opening.ts')).planOpening(file, loaded);
  return loaded.ok ? { kind: 'open', document: loaded.value } : { kind: 'refuse', complaints: loaded.error };
}

/** Opens the editor on a file. While the import is offered, it shows a legal file as written, and else a new board. */
async function edit(this: Invocation, _flags: object, path?: string): Promise<void> {
  const file = path === undefined ? null : fileFor(path);
  const opening = await readOpening(file);
  if (opening.kind === 'refuse') return this.refuseFile(path ?? '', opening.complaints);
  const [{ showWindow }, { EditorWindow }, { blankDocument }] = await Promise.all([
    import('../../../common/cli/show-window.ts'),
    import('../ui/editor-window.ts'),
    import('../platform/document.ts'),
  ]);
  const { document } = opening;
  const shown = opening.kind === 'open' || document?.complaints.length === 0 ? document : null;
  showWindow(this, editorIdentity(), (shell) => {
    const editor = new EditorWindow(shell, shown ?? blankDocument(null));
    if (file && opening.kind === 'ask') editor.offerImport(file, opening.offer, document);
  });
}

/** Describes `snake-board edit`. */
export function editCommand(): Command<Invocation> {
  return buildCommand({
    func: edit,
    parameters: {
      flags: {},
      positional: { kind: 'tuple', parameters: [{ ...boardParameter(), optional: true }] },
    },
    docs: { brief: tr('Open the board editor.') },
  });
}

import { buildCommand, type Command } from '@stricli/core';
import type { Invocation } from '../../common/cli/invocation.ts';
import { fileFor } from '../../common/platform/files.ts';
import { tr } from '../../common/view/translate.ts';
import { editorIdentity } from '../view/identity.ts';
import { boardParameter } from './board-argument.ts';

/** Reads the file, and opens the editor on it. A name that does not exist yet starts a new board. */
async function edit(this: Invocation, _flags: object, path?: string): Promise<void> {
  const { blankDocument, loadDocument } = await import('../platform/document.ts');
  const file = path === undefined ? null : fileFor(path);
  const loaded = file?.query_exists(null) ? loadDocument(file) : null;
  if (loaded && !loaded.ok) return this.refuseFile(path ?? '', loaded.error);
  const [{ showWindow }, { EditorWindow }] = await Promise.all([
    import('../../common/cli/show-window.ts'),
    import('../ui/editor/editor-window.ts'),
  ]);
  showWindow(
    this,
    editorIdentity(),
    (shell) => new EditorWindow(shell, loaded?.value ?? blankDocument(file)),
  );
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

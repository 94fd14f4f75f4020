import { buildCommand, type Command } from '@stricli/core';
import { fileFor } from '../../common/platform/files.ts';
import type { Invocation } from '../../common/platform/program.ts';
import { tr } from '../../common/view/translate.ts';
import { blankDocument, loadDocument } from '../platform/document.ts';
import { boardParameter } from './board-argument.ts';

/** Reads the file, and only then loads GTK. A name that does not exist yet starts a new board. */
async function edit(this: Invocation, _flags: object, path?: string): Promise<void> {
  const file = path === undefined ? null : fileFor(path);
  const loaded = file?.query_exists(null) ? loadDocument(file) : null;
  if (loaded && !loaded.ok) return this.refuseFile(path ?? '', loaded.error);
  const { startEditor } = await import('../ui/editor/start-editor.ts');
  this.showWindow = () => startEditor(loaded?.value ?? blankDocument(file));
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

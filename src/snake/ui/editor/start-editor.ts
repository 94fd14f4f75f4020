import { runApplication } from '../../../common/ui/application.ts';
import { tr } from '../../../common/view/translate.ts';
import type { BoardDocument } from '../../platform/document.ts';
import { EDITOR_WINDOW_SIZE, EditorWindow } from './editor-window.ts';

/** Shows the editor until it and all its games have closed, and gives the exit status. */
export function startEditor(opened: BoardDocument): number {
  return runApplication(tr('Board Editor'), EDITOR_WINDOW_SIZE, (shell) => new EditorWindow(shell, opened));
}

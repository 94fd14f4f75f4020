import { addBoardControls } from '../../../common/ui/board-controls.ts';
import type { Editor } from '../../core/editor/editor.ts';
import type { EditorArea } from './editor-area.ts';

const KEY_INTENTS = {
  return: 'pick-up-or-put-down',
  space: 'pick-up-or-put-down',
  escape: 'cancel',
  delete: 'remove',
} as const;

/** Turns keys, clicks and drags on the board into intents. */
export function connectInput(area: EditorArea, editor: Editor): void {
  addBoardControls(area.widget, {
    step: (right, up) => editor.send({ kind: 'move-cursor', right, up }),
    key: (key) => editor.send({ kind: KEY_INTENTS[key] }),
    press: (at) => editor.send({ kind: 'press', square: area.squareAt(at) }),
    drag: (at) => editor.send({ kind: 'drag', square: area.squareAt(at) }),
    release: (at) => editor.send({ kind: 'release', square: at && area.squareAt(at) }),
  });
}

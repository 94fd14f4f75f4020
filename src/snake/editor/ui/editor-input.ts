import Gdk from 'gi://Gdk?version=3.0';
import { addBoardControls } from '../../../common/ui/board-controls.ts';
import type { Point } from '../../../common/view/geometry.ts';
import type { Editor } from '../core/editor.ts';
import type { EditorArea } from './editor-area.ts';

const KEY_INTENTS = {
  return: 'pick-up-or-put-down',
  space: 'pick-up-or-put-down',
  delete: 'remove',
} as const;

/** Turns keys, clicks, drags and the pointer's motion on the board into intents. */
export function connectInput(area: EditorArea, editor: Editor): void {
  const { canvas, scroller } = area;
  addBoardControls(canvas, {
    step: (right, up) => {
      editor.send({ kind: 'move-cursor', right, up });
      scroller.reveal(editor.state.cursor);
    },
    key: (key) => {
      scroller.reveal(editor.state.cursor);
      editor.send({ kind: KEY_INTENTS[key] });
    },
    cancel: () => {
      scroller.reveal(editor.state.cursor);
      editor.send({ kind: 'cancel' });
      return true;
    },
    press: (at, secondary) =>
      editor.send({ kind: secondary ? 'secondary-press' : 'press', square: area.squareAt(at) }),
    drag: (at) => editor.send({ kind: 'drag', square: area.squareAt(at) }),
    release: (at) => editor.send({ kind: 'release', square: at && area.squareAt(at) }),
  });

  /** Follows the pointer, which is null when it has left. */
  const hover = (at: Point | null): boolean => {
    const square = at && area.squareAt(at);
    if (square !== area.hovered) editor.send({ kind: 'hover', square });
    area.hovered = square;
    return false;
  };
  canvas.add_events(Gdk.EventMask.POINTER_MOTION_MASK | Gdk.EventMask.LEAVE_NOTIFY_MASK);
  canvas.connect('leave-notify-event', () => hover(null));
  canvas.connect('event-after', (_, event: Gdk.Event) => {
    // The wheel moves the board under a pointer that stands still.
    const { MOTION_NOTIFY, SCROLL } = Gdk.EventType;
    const [, x, y] = event.get_coords();
    if ([MOTION_NOTIFY, SCROLL].includes(event.get_event_type())) hover({ x, y });
  });
}

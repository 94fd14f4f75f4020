import { addBoardControls } from '../../../common/ui/board-controls.ts';
import type { Point } from '../../../common/view/geometry.ts';
import type { Choice } from '../../puzzle/core/choice.ts';
import { MAX_SIDE, NONE } from '../../puzzle/core/grid.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import type { PlayEvent } from '../core/events.ts';
import type { Intent } from '../core/intents.ts';
import type { Play } from '../core/play.ts';
import { Pointer } from '../core/pointer.ts';
import type { BoardArea } from './board-area.ts';

/** What holds the game that a board shows: the window's, or the lesson's. */
export interface Controller {
  readonly play: Play;
  readonly listen: (listener: (event: PlayEvent) => void) => void;
  readonly send: (intent: Intent) => void;
}

/** What holds a game that takes advice. */
export interface AdviceController extends Controller {
  readonly scene: Scene;
  readonly publish: (events: readonly PlayEvent[]) => void;
}

/** Handles L, X, Tab, comma and full stop. With no possible square to step to, Tab leaves the board as usual. */
function intentOfKey(name: string, choice: Choice | null): Intent | null {
  if (name === 'comma' || name === 'period') return { kind: 'turn-page', by: name === 'comma' ? -1 : 1 };
  if (name === 'l' || name === 'L') return { kind: 'drop' };
  if (name === 'x' || name === 'X') return { kind: 'pencil' };
  if (!choice?.possible.length || (name !== 'Tab' && name !== 'Left_Tab')) return null;
  return { kind: 'next-partner', reverse: name === 'Left_Tab' };
}

/** Turns keys, clicks and drags on the board into intents. */
export function connectBoardInput(area: BoardArea, controller: Controller): void {
  const pointer = new Pointer();

  // Another game can start, or a pause, while the button is down.
  controller.listen(({ kind }) => {
    if (kind === 'started' || kind === 'paused') pointer.forget();
  });

  /** Carries out some intents. */
  const send = (intents: readonly Intent[]): void => {
    for (const intent of intents) controller.send(intent);
  };

  /** Follows the pointer. */
  const drag = (at: Point): void => {
    send(pointer.move(area.squareAt(at)));
    if (pointer.dragging) area.showDrag(at);
  };

  /** Moves the cursor, and shows what a link to its square would give. */
  const step = (right: number, up: number): void => send([{ kind: 'step', right, up }, { kind: 'aim' }]);

  area.onHover = (square) => send(pointer.hover(square));
  addBoardControls(area.canvas, {
    step,
    leap: (right, up) => step(right * MAX_SIDE, up * MAX_SIDE),
    cancel: () => {
      const { choice, hint, check, blame } = controller.play.marks;
      controller.send({ kind: 'clear-choice' });
      return Boolean(choice || hint || check || blame);
    },
    key: (key) => {
      const square = controller.play.marks.cursor;
      if (key === 'delete') controller.send({ kind: 'move', move: { kind: 'break', square } });
      else controller.send({ kind: 'pick', backward: key === 'space' });
    },
    otherKey: (name) => {
      const intent = intentOfKey(name, controller.play.marks.choice);
      if (intent) controller.send(intent);
      if (intent?.kind === 'next-partner') controller.send({ kind: 'aim' });
      return intent !== null;
    },
    press: (at, backward) => send(pointer.press(area.squareAt(at), backward, controller.play.marks.choice)),
    drag,
    release: (at) => {
      if (at) drag(at);
      else pointer.forget();
      send(pointer.release(at ? area.squareAt(at) : NONE, controller.play.marks.choice));
    },
  });
}

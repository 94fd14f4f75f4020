import { addBoardControls } from '../../common/ui/board-controls.ts';
import type { Point } from '../../common/view/geometry.ts';
import { NONE } from '../core/grid.ts';
import type { BoardArea } from './board-area.ts';
import type { PlayController } from './play-controller.ts';

/** A button or a finger that is down. It becomes a drag when it leaves its square. */
interface Press {
  readonly square: number;
  readonly backward: boolean;
  dragging: boolean;
}

/** Turns keys, clicks and drags on the board into intents. */
export function connectBoardInput(area: BoardArea, controller: PlayController): void {
  let press: Press | null = null;

  // Another game can start while the button is down.
  controller.listen(({ kind }) => {
    if (kind === 'started') press = null;
  });

  /** Follows the pointer. */
  const drag = (at: Point): void => {
    if (press && !press.dragging && area.squareAt(at) !== press.square) {
      press.dragging = true;
      controller.send({ kind: 'choose', square: press.square, backward: press.backward });
    }
    if (press?.dragging) area.showDrag(at);
  };

  /** Ends a click or a drag. As in Tatham's game, a right-drag off the board unlinks a whole lettered chain. */
  const release = (at: Point | null): void => {
    if (at) drag(at);
    const [ended, square] = [press, at ? area.squareAt(at) : NONE];
    press = null;
    if (!ended || !at || (ended.dragging && !controller.play.marks.choice))
      controller.send({ kind: 'clear-choice' });
    else if (square !== NONE) controller.send({ kind: 'pick', square, backward: ended.backward });
    else
      controller.send({
        kind: 'move',
        move: { kind: ended.backward ? 'dissolve' : 'break', square: ended.square },
      });
  };

  addBoardControls(area.canvas, {
    step: (right, up) => controller.send({ kind: 'step', right, up }),
    key: (key) => {
      const square = controller.play.marks.cursor;
      if (key === 'escape') controller.send({ kind: 'clear-choice' });
      else if (key === 'delete') controller.send({ kind: 'move', move: { kind: 'break', square } });
      else controller.send({ kind: 'pick', square, backward: key === 'space' });
    },
    press: (at, backward) => {
      const square = area.squareAt(at);
      press = square === NONE ? null : { square, backward, dragging: false };
      if (press) controller.send({ kind: 'point', square });
    },
    drag,
    release,
  });
}

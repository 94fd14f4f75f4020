import { addBoardControls } from '../../common/ui/board-controls.ts';
import type { Point } from '../../common/view/geometry.ts';
import { coordinatesOf, NONE, squareAt } from '../core/grid.ts';
import type { Puzzle } from '../core/puzzle.ts';
import type { BoardArea } from './board-area.ts';
import type { Play } from './play.ts';

/** A button or a finger that is down. It becomes a drag when it leaves its square. */
interface Press {
  /** The puzzle that it began on: another can arrive while the button is down. */
  readonly puzzle: Puzzle;
  readonly square: number;
  readonly backward: boolean;
  dragging: boolean;
}

/** Turns keys, clicks and drags on the board into steps of play. */
export function connectBoardInput(area: BoardArea, play: Play): void {
  let press: Press | null = null;

  /** Moves the cursor, which stops at the edges. */
  const step = (right: number, up: number): void => {
    const { x, y } = coordinatesOf(play.puzzle, play.cursor);
    const square = squareAt(play.puzzle, x + right, y + up);
    play.walkTo(square === NONE ? play.cursor : square);
  };

  /** Follows the pointer. */
  const drag = (at: Point): void => {
    if (press?.puzzle !== play.puzzle) press = null;
    if (press && !press.dragging && area.squareAt(at) !== press.square) {
      press.dragging = true;
      play.choose(press.square, press.backward);
    }
    if (press?.dragging) play.mark({ pointer: at });
  };

  /** Ends a click or a drag. As in Tatham's game, a right-drag off the board undoes a whole lettered chain. */
  const release = (at: Point | null): void => {
    if (at) drag(at);
    const [ended, square] = [press, at ? area.squareAt(at) : NONE];
    press = null;
    if (!ended || !at || (ended.dragging && !play.choosing)) play.dropChoice();
    else if (square !== NONE) play.pick(square, ended.backward);
    else play.make({ kind: ended.backward ? 'dissolve' : 'break', square: ended.square });
  };

  addBoardControls(area.canvas, {
    step,
    key: (key) => {
      if (key === 'escape') play.dropChoice();
      else if (key === 'delete') play.make({ kind: 'break', square: play.cursor });
      else play.pick(play.cursor, key === 'space');
    },
    press: (at, backward) => {
      const square = area.squareAt(at);
      press = square === NONE ? null : { puzzle: play.puzzle, square, backward, dragging: false };
      if (press) play.mark({ cursor: square });
    },
    drag,
    release,
  });
}

import { addBoardControls } from '../../../common/ui/board-controls.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { panelText } from '../../../common/ui/widgets.ts';
import { clamp, type Point } from '../../../common/view/geometry.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { type Board, cellOf, goalOf, squareAt } from '../../core/board.ts';
import { findJumpFaults } from '../../core/board-rules.ts';
import {
  type Carried,
  drawable,
  endAt,
  faultySquares,
  pickUp,
  putDown,
  Revisions,
  stretchedTo,
  without,
} from '../../core/editing.ts';
import { describeCursor, describeJumpFault, nameJump } from '../../view/editor-wording.ts';
import { EditorArea } from './editor-area.ts';
import { FiguresPanel } from './figures-panel.ts';

/** Makes the user's edits, and keeps the picture and the figures true to them. */
export class Workbench {
  readonly area: EditorArea;
  readonly figures = new FiguresPanel((visits) => this.area.show({ visits }));
  readonly #message = panelText(30);
  readonly news = liveRegion(0, [this.#message]);
  revisions: Revisions;
  readonly #onChange: () => void;
  #carried: Carried | null = null;
  /** The square on which a button went down, until the pointer leaves it. */
  #pressed: number | null = null;
  #dragging = false;
  /** The board before a run of changes of side, and after the latest. */
  #resizing: { readonly original: Board; readonly result: Board } | null = null;

  /** Prepares for a board, which `begin` then shows. `onChange` hears of each new version. */
  constructor(board: Board, onChange: () => void) {
    this.#onChange = onChange;
    this.revisions = new Revisions(board);
    this.area = new EditorArea({
      board: drawable(board),
      visits: null,
      cursor: 1,
      inHand: null,
      faultySquares: [],
    });
    this.figures.heat.connect('toggled', () => this.#refresh(this.#message.label));
    addBoardControls(this.area.widget, {
      step: (right, up) => this.#step(right, up),
      key: (key) => {
        if (key === 'escape') this.#refresh('');
        else if (key === 'delete') this.#remove();
        else if (this.#carried) this.#putDown(this.#carried);
        else this.#pickUp();
      },
      press: (at) => this.#press(at),
      drag: (at) => this.#drag(at),
      release: (at) => this.#release(at),
    });
  }

  /** The present version. */
  get board(): Board {
    return this.revisions.board;
  }

  /** Starts afresh on a board, with nothing to undo. */
  begin(board: Board): void {
    this.revisions = new Revisions(board);
    this.#refresh(
      tr(
        'Drag from one square to another to add a ladder or a snake, or press Return on each. Drag an end to move it. Delete removes it.',
      ),
    );
  }

  /** Makes a board the next version. */
  change(board: Board, message: string): void {
    this.revisions.add(board);
    this.#refresh(message);
  }

  /** Undoes (-1) or redoes (1). */
  travel(direction: -1 | 1): void {
    this.revisions.step(direction);
    this.#refresh(direction < 0 ? tr('Undone.') : tr('Redone.'));
  }

  /** Changes the side. Jumps keep their numbers, and those that no longer fit go, until it grows again. */
  resize(side: number): void {
    if (side === this.board.side) return;
    const original = this.#resizing?.result === this.board ? this.#resizing.original : this.board;
    const board = drawable({ ...original, side });
    const lost = original.jumps.length - board.jumps.length;
    this.#resizing = { original, result: board };
    this.change(
      board,
      lost === 0
        ? ''
        : trn(
            '{count} jump no longer fits. Undo brings it back.',
            '{count} jumps no longer fit. Undo brings them back.',
            lost,
          ),
    );
  }

  /** Removes every jump that breaks a rule. */
  mend(): void {
    this.change(
      without(
        this.board,
        findJumpFaults(this.board).map(({ at }) => at.index),
      ),
      tr('The faulty jumps are removed.'),
    );
  }

  /** Shows a message, and has it spoken. */
  say(message: string): void {
    this.#message.label = message;
    announce(this.news, message);
  }

  /** Moves the cursor by a key, as far as the edge. */
  #step(right: number, up: number): void {
    const { side } = this.board;
    const { column, row } = cellOf(side, this.area.scene.cursor);
    this.#moveTo(
      squareAt(side, { column: clamp(column + right, 0, side - 1), row: clamp(row + up, 0, side - 1) }),
    );
  }

  /** Moves the cursor, and with it the end in the hand. The figures show what putting it down there would give. */
  #moveTo(cursor: number): void {
    this.area.explain(cursor, null);
    this.area.show({ cursor, inHand: this.#carried && stretchedTo(this.#carried, cursor) });
    this.area.widget.get_accessible().set_description(describeCursor(this.board, cursor));
    const tried = this.#carried && putDown(this.board, this.#carried, cursor);
    if (tried?.ok && findJumpFaults(tried.value).length === 0) this.figures.follow(tried.value);
  }

  /** Puts the cursor where a button went down. */
  #press(at: Point): void {
    this.#pressed = this.area.squareAt(at);
    if (this.#pressed !== null) this.#moveTo(this.#pressed);
  }

  /** Follows the pointer; leaving the first square picks up what is there. */
  #drag(at: Point): void {
    const square = this.area.squareAt(at);
    if (square === null || square === this.area.scene.cursor || (this.#pressed === null && !this.#dragging))
      return;
    if (!this.#carried) this.#pickUp();
    [this.#pressed, this.#dragging] = [null, true];
    this.#moveTo(square);
  }

  /** Puts down what is in the hand, or puts it back if the pointer is off the board. */
  #release(at: Point | null): void {
    if (at) this.#drag(at);
    [this.#pressed, this.#dragging] = [null, false];
    if (this.#carried && at && this.area.squareAt(at) !== null) this.#putDown(this.#carried);
    else if (this.#carried) this.#refresh('');
  }

  /** Takes hold of the end under the cursor, or starts a new jump there. */
  #pickUp(): void {
    const { cursor } = this.area.scene;
    const carried = pickUp(this.board, cursor);
    const old = this.board.jumps.at(carried.index);
    if (old && drawable({ ...this.board, jumps: [old] }).jumps.length === 0) {
      this.say(tr('This jump cannot be moved. Delete removes it.'));
      return;
    }
    this.#carried = carried;
    if (old) this.area.show({ board: drawable(without(this.board, [carried.index])) });
    this.#moveTo(cursor);
    this.say(
      old
        ? tr('Moving an end of the {jump}.', { jump: nameJump(old) })
        : tr('Now pick the square where it ends.'),
    );
  }

  /** Leaves the end in the hand on the cursor's square, or shows there why that is not allowed. */
  #putDown(carried: Carried): void {
    const { cursor } = this.area.scene;
    const result = putDown(this.board, carried, cursor);
    if (this.board.jumps.at(carried.index)?.[carried.end] === cursor) this.#refresh('');
    else if (result.ok)
      this.change(result.value, tr('Placed the {jump}.', { jump: nameJump(stretchedTo(carried, cursor)) }));
    else {
      const reason = describeJumpFault(result.error.board, result.error.fault);
      this.#refresh(reason);
      this.area.explain(cursor, reason);
    }
  }

  /** Removes the jump in the hand, or else the one with an end under the cursor. */
  #remove(): void {
    const index =
      (this.#carried ?? endAt(this.board, this.area.scene.cursor))?.index ?? this.board.jumps.length;
    const jump = this.board.jumps.at(index);
    if (jump) this.change(without(this.board, [index]), tr('Removed the {jump}.', { jump: nameJump(jump) }));
    else this.#refresh(tr('No snake or ladder starts or ends on this square.'));
  }

  /** Shows the present version, with nothing in the hand. */
  #refresh(message: string): void {
    const { board } = this;
    const faults = findJumpFaults(board);
    [this.#carried, this.#pressed, this.#dragging] = [null, null, false];
    this.area.show({
      board: faults.length > 0 ? drawable(board) : board,
      faultySquares: faultySquares(board, faults),
    });
    this.#moveTo(Math.min(this.area.scene.cursor, goalOf(board)));
    this.figures.follow(faults.length === 0 ? board : null);
    this.say(message);
    this.#onChange();
  }
}

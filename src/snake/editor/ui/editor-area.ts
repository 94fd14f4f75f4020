import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { named, paragraph } from '../../../common/ui/widgets.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf, sameShape } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { readPreferences } from '../../board/platform/preferences.ts';
import { boxOf, squareUnder } from '../../board/view/layout.ts';
import { paletteOf } from '../../board/view/looks/palette.ts';
import { heatShading, paintVisits } from '../../board/view/squares/heat-art.ts';
import { type EditorState, editedGame, visibleBoard } from '../core/state.ts';
import { paintBoardWithin, paintEditorMarks } from '../view/editor-art.ts';
import { describeCursor, describeRefusal } from '../view/editor-wording.ts';
import { BoardScroller } from './board-scroller.ts';

/** Draws the editor's state: the game, the cursor, the jump being moved, and why a move was refused. */
export class EditorArea {
  readonly #look = readPreferences().look;
  readonly canvas = named(
    buildCanvas({ width: 320, height: 320 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly scroller = new BoardScroller(this.canvas);
  readonly #picture = new CachedPicture(this.canvas);
  readonly #reason = Object.assign(paragraph('', 30), { margin: 8, visible: true });
  readonly #popover = once(
    () => new Gtk.Popover({ relativeTo: this.canvas, modal: false, child: this.#reason }),
  );
  #state: EditorState;
  /** Kept between updates, because a new object makes the cached picture be painted again. */
  #board: Game;
  #visits: Float64Array | null = null;
  #hovered: number | null = null;

  /** Makes an area that takes all the room it can get. */
  constructor(state: EditorState) {
    this.#state = state;
    this.#board = visibleBoard(state);
    this.canvas.expand = true;
    this.scroller.fit(this.#board);
  }

  /** The square under the pointer, whose visits a heat map shows. */
  get hovered(): number | null {
    return this.#hovered;
  }

  /** Notes the square under the pointer. */
  set hovered(square: number | null) {
    if (square !== this.#hovered && this.#visits) this.canvas.queue_draw();
    this.#hovered = square;
  }

  /** Draws a new state. A board of another shape is shown whole. */
  show(state: EditorState): void {
    const previous = this.#state;
    this.#state = state;
    if (editedGame(state) !== editedGame(previous) || state.carried !== previous.carried)
      this.#board = visibleBoard(state);
    if (!sameShape(editedGame(state), editedGame(previous))) {
      this.#hovered = null;
      this.scroller.fit(editedGame(state));
    }
    if (state.refusal !== previous.refusal) this.#showRefusal(state);
    this.#refresh();
  }

  /** Shades the squares by how often they are visited, or stops for null. */
  showHeatMap(visits: Float64Array | null): void {
    this.#visits = visits;
    this.#refresh();
  }

  /** Finds the square under a point of the widget, or null. */
  squareAt(point: Point): number | null {
    return this.scroller.shows(point) ? squareUnder(this.scroller.grid, point) : null;
  }

  /** Points a popover with the reason for a refusal at the cursor, or hides it. */
  #showRefusal({ refusal, cursor }: EditorState): void {
    this.#reason.label = refusal ? describeRefusal(refusal) : '';
    this.#popover().pointingTo = new Gdk.Rectangle({ ...boxOf(this.scroller.grid, cursor) });
    this.#popover().visible = refusal !== null;
  }

  /** The heat map, unless it is still that of the board before a resize. */
  #heatMap(): Float64Array | null {
    return this.#visits?.length === goalOf(this.#board) + 1 ? this.#visits : null;
  }

  /** Paints the board again, and describes the cursor's square for screen readers. */
  #refresh(): void {
    const description = describeCursor(this.#state.history.present, this.#state.cursor, this.#heatMap());
    this.canvas.get_accessible().set_description(description);
    this.canvas.queue_draw();
  }

  /** Copies the board from its cache, and paints the marks over it. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const [board, { grid }, visits] = [this.#board, this.scroller, this.#heatMap()];
    const palette = paletteOf(this.#look, frame.theme);
    const inputs = [board, visits, palette, grid.cell, grid.origin.x, grid.origin.y];
    this.#picture.draw(cr, { x: 0, y: 0, ...frame }, inputs, (picture) => {
      const shade = visits ? heatShading(visits, palette) : undefined;
      paintBoardWithin(picture, { board, grid, shade }, frame, palette);
    });
    paintEditorMarks(cr, this.#state, grid, palette);
    for (const square of new Set([this.#state.cursor, this.#hovered])) {
      if (visits && square) paintVisits(cr, grid, square, visits[square], palette);
    }
  }
}

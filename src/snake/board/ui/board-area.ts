import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import type Cairo from 'cairo';
import { Animation } from '../../../common/ui/animation.ts';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { named } from '../../../common/ui/widgets.ts';
import { contains, inset, type Point } from '../../../common/view/geometry.ts';
import { clipTo } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { stepCursor } from '../core/cursor.ts';
import type { Game } from '../core/game.ts';
import { type Match, type MatchEvent, shownPlayer } from '../core/match.ts';
import type { Pawn } from '../core/pawn.ts';
import { layOut, squareUnder } from '../view/layout.ts';
import { type Look, paletteOf } from '../view/looks/palette.ts';
import { type Cue, CueQueue } from '../view/play/cues.ts';
import { CELEBRATION_MS, HOP_MS, LINGER_MS, motionTime, poseAt } from '../view/play/motion.ts';
import { type Effects, type FamilyExtras, paintOverlay, type Stage } from '../view/play/overlay.ts';
import { paintBackground } from '../view/squares/background.ts';
import { aimLens, paintLens } from '../view/squares/lens-art.ts';
import { describePosition } from '../view/wording/wording.ts';
import { addCursorControls } from './board-cursor.ts';

/** Room round the magnifier for its shadow. */
const LENS_MARGIN = 6;

/** Shows a match's board and pawns, animates each move after it has been made, and lets a cursor explore the board. */
export class BoardArea {
  readonly widget = new Gtk.Overlay({ expand: true });
  readonly #canvas = named(
    buildCanvas({ width: 430, height: 370 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly #background = new CachedPicture(this.#canvas);
  readonly #magnifier = new CachedPicture(this.#canvas);
  readonly #motion = new Animation(this.#canvas, (elapsed) => this.#cues.advance(elapsed + this.#skipped));
  readonly #celebration = new Animation(this.#canvas);
  readonly #cues = new CueQueue();
  readonly #voice = once(() => this.#buildVoice());
  readonly #loadEffects = once(async () => {
    this.#effects = await import('../view/play/effects.ts');
    this.#canvas.queue_draw();
    return this.#effects;
  });
  #effects: Effects | null = null;
  #match: Match;
  #extras: FamilyExtras | undefined;
  /** The time that the start of the move would have taken, had it not been seen already. */
  #skipped = 0;
  #look: Look = 'classic';
  /** How the last frame was painted. */
  #stage: Stage | null = null;
  #celebrating = false;
  #cursor: number | null = null;
  /** The square that the magnifier shows in place of the pawn's. */
  #magnified: number | null = null;

  /** Makes an area that takes all the room it can get. */
  constructor(match: Match) {
    this.#match = match;
    this.widget.add(this.#canvas);
    addCursorControls(this.#canvas, {
      step: (right, up) => this.#step(right, up),
      point: (at) => this.#point(at),
    });
  }

  /** Draws a match, and describes it to screen readers at once. A change puts the cursor away. */
  show(match: Match, extras?: FamilyExtras): void {
    this.#extras = extras;
    if (extras?.nextSquare !== undefined) this.#loadEffects();
    if (match !== this.#match) this.#cursor = this.#magnified = null;
    this.#match = match;
    this.#describe();
  }

  /** Draws the board in another look. */
  setLook(look: Look): void {
    this.#look = look;
    this.#canvas.queue_draw();
  }

  /** Animates a move, cutting short any earlier one. */
  onEvent(event: MatchEvent): void {
    if (event.kind === 'moved') this.playMove(event.player.pawn);
    else if (event.kind === 'started') this.stopAnimation();
  }

  /** Animates a game's last move, but for the hops that have been seen. Their cues come at once. */
  playMove(pawn: Pawn, hopsSeen = 0): void {
    this.#loadEffects();
    this.#cues.start(pawn);
    this.#skipped = hopsSeen * HOP_MS;
    this.#motion.play(motionTime(pawn) + LINGER_MS - this.#skipped);
    this.#cues.advance(this.#motion.elapsed + this.#skipped);
  }

  /** Brings a moving pawn to its square at once, and ends any celebration. */
  stopAnimation(): void {
    this.#celebrating = false;
    this.#celebration.stop();
    this.#motion.stop();
    this.#cues.cutShort();
  }

  /** The square under the cursor, which the pointer and the arrow keys move; null while it is put away. */
  get cursor(): number | null {
    return this.#cursor;
  }

  /** The widget that is drawn on, and that hears the pointer. */
  get canvas(): Gtk.Widget {
    return this.#canvas;
  }

  /** How the last frame was laid out; null before the first. */
  get stage(): Stage | null {
    return this.#stage;
  }

  /** Calls a listener with each cue of a move, as the pawn gets there. */
  onCue(listener: (cue: Cue) => void): void {
    this.#cues.listen(listener);
  }

  /** Throws confetti, and leaves stars round the goal until the next match. With animations off, only the stars show. */
  celebrate(): void {
    this.#celebrating = true;
    this.#celebration.play(CELEBRATION_MS);
  }

  /** The game as it is drawn. */
  get #drawn(): Game {
    return this.#extras?.game ?? this.#match.setup.game;
  }

  /** Walks the cursor, which starts from the pawn that moves next, and has a screen reader say what is there. */
  async #step(right: number, up: number): Promise<void> {
    const { board, square } = this.#match.players[this.#match.turn].pawn;
    const cursor = stepCursor(board, this.#cursor ?? square, right, up);
    this.#magnified = cursor;
    this.#moveCursor(cursor);
    const { label, region } = this.#voice();
    label.label = (await this.#loadEffects()).describeCursor(this.#drawn, cursor);
    announce(region, label.label);
  }

  /** Puts the cursor under the pointer. The magnifier follows, unless the pointer is on its glass. */
  #point(at: Point | null): void {
    if (!this.#stage) return;
    const { layout, lens } = this.#stage;
    const onGlass = at && lens && contains(lens.glass, at);
    const square = at && squareUnder(onGlass ? lens.grid : layout.grid, at);
    if (!onGlass) this.#magnified = square;
    this.#moveCursor(square);
  }

  /** Shows the cursor on a square, or hides it. */
  async #moveCursor(square: number | null): Promise<void> {
    if (square === this.#cursor) return;
    this.#cursor = square;
    await this.#loadEffects();
    this.#describe();
  }

  /** Redraws the board, and describes it: the pawn's square first, then what is under the cursor. */
  #describe(): void {
    const position = this.#extras?.description ?? describePosition(shownPlayer(this.#match).pawn);
    const cursor = this.#cursor && this.#effects?.describeCursor(this.#drawn, this.#cursor);
    this.#canvas.get_accessible().set_description(cursor ? `${position}. ${cursor}` : position);
    this.#canvas.queue_draw();
  }

  /** Adds the unseen label through which a screen reader hears of the cursor, wherever the focus is. */
  #buildVoice(): { label: Gtk.Label; region: Gtk.Widget } {
    const label = new Gtk.Label({ ellipsize: Pango.EllipsizeMode.END, maxWidthChars: 1, opacity: 0 });
    const region = liveRegion(0, [label]);
    region.halign = region.valign = Gtk.Align.START;
    this.widget.add_overlay(region);
    this.widget.set_overlay_pass_through(region, true);
    region.show_all();
    return { label, region };
  }

  /** Copies the still parts from their caches, and paints what changes over them. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const elapsed = this.#motion.elapsed + this.#skipped;
    // Once a move is over, the ring and the magnifier go to whoever is next.
    const waiting = !Number.isFinite(elapsed) && this.#match.winner === null;
    const board = this.#drawn;
    // Pawns follow the jumps as they are drawn, which depends on whether the words show.
    const players = this.#match.players.map((player) => ({ ...player, pawn: { ...player.pawn, board } }));
    const match = { ...this.#match, players, shown: waiting ? this.#match.turn : this.#match.shown };
    const { pawn } = shownPlayer(match);
    const palette = paletteOf(this.#look, frame.theme);
    const layout = layOut(board, frame);
    this.#background.draw(cr, { x: 0, y: 0, ...frame }, [board, palette], (picture) => {
      paintBackground(picture, board, layout, palette);
      this.#extras?.paintContents(picture, { board, grid: layout.grid }, palette);
    });
    const focus = this.#extras?.nextSquare || (this.#magnified ?? poseAt(pawn, elapsed).focus);
    const lens = layout.magnifier && aimLens(layout.magnifier, board, focus);
    if (lens) {
      const inputs = [board, palette, lens.view.x, lens.view.y];
      this.#magnifier.draw(cr, inset(lens.box, -LENS_MARGIN), inputs, (picture) => {
        paintLens(picture, board, lens, palette);
        clipTo(picture, lens.glass);
        this.#extras?.paintContents(picture, { board, grid: lens.grid }, palette);
      });
    }
    const celebrated = this.#celebrating ? this.#celebration.elapsed : null;
    this.#stage = { layout, lens, palette, effects: this.#effects };
    paintOverlay(cr, { match, elapsed, celebrated, cursor: this.#cursor, extras: this.#extras }, this.#stage);
  }
}

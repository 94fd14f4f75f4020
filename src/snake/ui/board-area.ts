import type Cairo from 'cairo';
import { Animation } from '../../common/ui/animation.ts';
import { CachedPicture } from '../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../common/ui/canvas.ts';
import { named } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { type Match, type MatchEvent, shownPlayer } from '../core/match.ts';
import { aimLens, paintBackground } from '../view/background.ts';
import { type Cue, CueQueue } from '../view/cues.ts';
import { layOut } from '../view/layout.ts';
import { motionTime } from '../view/motion.ts';
import { PALETTES } from '../view/palette.ts';
import { pawnsAt } from '../view/pawns.ts';
import { paintPawns } from '../view/scene.ts';
import { describePosition } from '../view/wording.ts';
import { Magnifier } from './magnifier.ts';

/** Shows a match's board and pawns, and animates each move after it has been made. */
export class BoardArea {
  readonly widget = named(
    buildCanvas({ width: 320, height: 280 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly #background = new CachedPicture(this.widget);
  readonly #magnifier = new Magnifier(this.widget);
  readonly #motion = new Animation(this.widget, (elapsed) => this.#cues.advance(elapsed));
  readonly #cues = new CueQueue();
  #match: Match;

  /** Makes an area that takes all the room it can get. */
  constructor(match: Match) {
    this.#match = match;
    this.widget.expand = true;
  }

  /** Draws a match, and describes it to screen readers at once. */
  show(match: Match): void {
    this.#match = match;
    this.widget.get_accessible().set_description(describePosition(shownPlayer(match).game));
    this.widget.queue_draw();
  }

  /** Animates a move, cutting short any earlier one. */
  onEvent(event: MatchEvent): void {
    if (event.kind === 'moved') {
      this.#cues.start(event.player.game);
      this.#motion.play(motionTime(event.player.game));
      this.#cues.advance(this.#motion.elapsed);
    } else if (event.kind === 'started') {
      this.#motion.stop();
      this.#cues.cutShort();
    }
  }

  /** Calls a listener with each cue of a move, as the pawn gets there. */
  onCue(listener: (cue: Cue) => void): void {
    this.#cues.listen(listener);
  }

  /** Celebrates a win. */
  celebrate(): void {
    this.widget.queue_draw();
  }

  /** Copies the still parts from their caches, and paints the pawns over them. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const {
      setup: { board },
      shown,
    } = this.#match;
    const palette = PALETTES[frame.theme];
    const layout = layOut(board.side, frame);
    const pawns = pawnsAt(this.#match, this.#motion.elapsed);
    this.#background.draw(cr, { x: 0, y: 0, ...frame }, [board, palette], (picture) =>
      paintBackground(picture, board, layout, palette),
    );
    const wanted = layout.magnifier && aimLens(layout.magnifier, board.side, pawns[shown].focus);
    const lens = wanted && this.#magnifier.draw(cr, board, wanted, palette);
    paintPawns(cr, pawns, shown, layout, lens, palette);
  }
}

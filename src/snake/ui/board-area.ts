import type Cairo from 'cairo';
import { Animation } from '../../common/ui/animation.ts';
import { CachedPicture } from '../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../common/ui/canvas.ts';
import { named } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import type { Game } from '../core/game.ts';
import { layOut } from '../view/layout.ts';
import { motionTime, poseAt } from '../view/motion.ts';
import { PALETTES } from '../view/palette.ts';
import { aimLens, paintPlayer, paintTable } from '../view/scene.ts';
import { describePosition } from '../view/wording.ts';
import { Magnifier } from './magnifier.ts';

/** Shows a game's board, and plays each move on it after the game has made it. */
export class BoardArea {
  readonly widget = named(
    buildCanvas({ width: 320, height: 280 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly #table = new CachedPicture(this.widget);
  readonly #magnifier = new Magnifier(this.widget);
  readonly #motion = new Animation(this.widget);
  #game: Game;

  /** Makes an area that takes all the room it can get. */
  constructor(game: Game) {
    this.#game = game;
    this.widget.expand = true;
  }

  /** Describes the new position at once, then shows the move that led to it, cutting short any earlier one. */
  show(game: Game): void {
    this.#game = game;
    this.widget.get_accessible().set_description(describePosition(game));
    if (game.route) this.#motion.play(motionTime(game));
    else this.#motion.stop();
  }

  /** Copies the still parts from their caches, and paints the token over them. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const { board } = this.#game;
    const palette = PALETTES[frame.theme];
    const layout = layOut(board.side, frame);
    const pose = poseAt(this.#game, this.#motion.elapsed);
    this.#table.draw(cr, { x: 0, y: 0, ...frame }, [board, palette], (picture) =>
      paintTable(picture, board, layout, palette),
    );
    const wanted = layout.magnifier && aimLens(layout.magnifier, board.side, pose.focus);
    const lens = wanted && this.#magnifier.draw(cr, board, wanted, palette);
    paintPlayer(cr, pose, layout, lens, palette);
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../common/ui/animation.ts';
import { buildCanvas, type Frame } from '../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../common/ui/speech.ts';
import { column, named, panelText, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import type { Game } from '../core/game.ts';
import { paintDie } from '../view/die-art.ts';
import { describeMove, describeMoveCount, describePosition } from '../view/wording.ts';

const WOBBLE_MS = 320;

/** Shows the last roll, what it did and the count of moves. */
export class TurnPanel {
  readonly #die = named(
    buildCanvas({ width: 100, height: 100 }, (cr, frame) => this.#paintDie(cr, frame)),
    tr('Die'),
  );
  readonly #wobble = new Animation(this.#die);
  readonly #count = styled(new Gtk.Label({ xalign: 0 }), 'headline');
  readonly #position = panelText(14);
  readonly #story = panelText(30);
  readonly #warning = styled(panelText(28), 'notice');
  readonly #news = liveRegion(10, [this.#story, this.#warning]);
  #roll: number | null = null;
  readonly widget: Gtk.Box;

  /** Builds the panel, still blank. */
  constructor() {
    const figures = column(2, [this.#count, this.#position]);
    figures.valign = Gtk.Align.CENTER;
    this.#story.heightRequest = 44;
    this.#warning.noShowAll = true;
    this.widget = column(10, [row(10, [this.#die, figures]), this.#news]);
  }

  /** Shows a game, with a warning unless that is empty. */
  show(game: Game, warning: string): void {
    this.#roll = game.route?.roll ?? null;
    this.#die.get_accessible().set_description(String(this.#roll ?? tr('Not rolled yet')));
    this.#count.label = describeMoveCount(game.moves);
    this.#position.label = describePosition(game);
    this.#story.label = describeMove(game);
    this.#warning.label = warning;
    this.#warning.visible = warning !== '';
    announce(this.#news, [this.#story.label, warning].filter(Boolean).join('. '));
    if (game.route) this.#wobble.play(WOBBLE_MS);
    else this.#wobble.stop();
  }

  /** Rocks the die as it settles, so that the same face twice is still seen as a new roll. */
  #paintDie(cr: Cairo.Context, frame: Frame): void {
    const remaining = Math.max(0, 1 - this.#wobble.elapsed / WOBBLE_MS);
    paintDie(cr, frame, this.#roll, 0.3 * remaining * Math.sin(remaining * 2.5 * Math.PI));
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../common/ui/animation.ts';
import { buildCanvas, type Frame } from '../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../common/ui/speech.ts';
import { column, named, panelText, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { type Match, type MatchEvent, shownPlayer } from '../core/match.ts';
import { paintDie } from '../view/die-art.ts';
import { describeDeadEnd, describeMove, describeMoveCount, describePosition } from '../view/wording.ts';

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
  readonly #lastMove = panelText(30);
  readonly #warning = styled(panelText(28), 'notice');
  readonly #liveRegion = liveRegion(10, [this.#lastMove, this.#warning]);
  #roll: number | null = null;
  readonly widget: Gtk.Box;

  /** Builds the panel, still blank. */
  constructor() {
    const figures = column(2, [this.#count, this.#position]);
    figures.valign = Gtk.Align.CENTER;
    this.#lastMove.heightRequest = 44;
    this.#warning.noShowAll = true;
    this.widget = column(10, [row(10, [this.#die, figures]), this.#liveRegion]);
  }

  /** Shows the last move, with a warning if dice can no longer win. */
  show(match: Match): void {
    const { game } = shownPlayer(match);
    const warning = describeDeadEnd(match);
    this.#roll = game.route?.roll ?? null;
    this.#die.get_accessible().set_description(String(this.#roll ?? tr('Not rolled yet')));
    this.#count.label = describeMoveCount(game.moves);
    this.#position.label = describePosition(game);
    this.#lastMove.label = describeMove(game);
    this.#warning.label = warning;
    this.#warning.visible = warning !== '';
    this.#die.queue_draw();
  }

  /** Announces a start or a move, as `show` has just worded it, and rocks the die after a move. */
  onEvent(event: MatchEvent): void {
    if (event.kind === 'won') return;
    announce(this.#liveRegion, [this.#lastMove.label, this.#warning.label].filter(Boolean).join('. '));
    if (event.kind === 'moved') this.#wobble.play(WOBBLE_MS);
    else this.#wobble.stop();
  }

  /** Rocks the die as it settles, so that the same face twice is still seen as a new roll. */
  #paintDie(cr: Cairo.Context, frame: Frame): void {
    const remaining = Math.max(0, 1 - this.#wobble.elapsed / WOBBLE_MS);
    paintDie(cr, frame, this.#roll, 0.3 * remaining * Math.sin(remaining * 2.5 * Math.PI));
  }
}

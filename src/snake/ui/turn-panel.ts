import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../common/ui/animation.ts';
import { buildCanvas, type Frame } from '../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../common/ui/speech.ts';
import { column, named, panelText, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import type { Game } from '../core/game.ts';
import { type Match, type MatchEvent, shownPlayer } from '../core/match.ts';
import { paintBeads } from '../view/bead-art.ts';
import type { Cue } from '../view/cues.ts';
import { paintDie, paintDish } from '../view/die-art.ts';
import { type Look, paletteOf } from '../view/palette.ts';
import { type Progress, progressAt } from '../view/progress.ts';
import { describeDeadEnd, describeMove, describeMoveCount, describePosition } from '../view/wording.ts';

const WOBBLE_MS = 320;

/**
 * Shows the last roll, counts it out, and says what it did. The result is there for screen readers at once, but stays
 * transparent until the pawn arrives.
 */
export class TurnPanel {
  readonly #die = named(
    buildCanvas({ width: 100, height: 64 }, (cr, frame) => this.#paintDie(cr, frame)),
    tr('Die'),
  );
  readonly #wobble = new Animation(this.#die);
  readonly #beads = named(
    buildCanvas({ width: 1, height: 30 }, (cr, frame) =>
      paintBeads(cr, frame, this.#game.route?.roll ?? 0, this.#counted, paletteOf(this.#look(), frame.theme)),
    ),
    tr('Steps'),
  );
  readonly #count = styled(new Gtk.Label({ valign: Gtk.Align.BASELINE }), 'headline');
  readonly #position = Object.assign(panelText(10), { xalign: 1, valign: Gtk.Align.BASELINE });
  readonly #commentary = panelText(30);
  readonly #result = panelText(30);
  readonly #warning = styled(panelText(28), 'notice');
  readonly #liveRegion = liveRegion(10, [this.#result, this.#warning]);
  readonly #look: () => Look;
  #game: Game;
  #counted = 0;
  readonly widget: Gtk.Box;

  /** Builds the panel, which `show` fills. A click on the die calls `roll`. */
  constructor(match: Match, look: () => Look, roll: () => void) {
    this.#game = shownPlayer(match).game;
    this.#look = look;
    this.#die.add_events(Gdk.EventMask.BUTTON_PRESS_MASK | Gdk.EventMask.ENTER_NOTIFY_MASK);
    this.#die.connect('button-press-event', (_, press) => {
      const event = press as unknown as Gdk.Event;
      // A double click comes as two presses and then a third event.
      if (
        event.get_event_type() === Gdk.EventType.BUTTON_PRESS &&
        event.get_button()[1] === Gdk.BUTTON_PRIMARY
      )
        roll();
      return true;
    });
    this.#die.connect('enter-notify-event', (die) => {
      die.get_window()?.set_cursor(Gdk.Cursor.new_from_name(die.get_display(), 'pointer'));
      return false;
    });
    this.#die.vexpand = true;
    const tray = styled(column(0, [this.#die, row(8, [this.#count, this.#position])]), 'tray');
    this.#result.heightRequest = 40;
    this.#warning.noShowAll = true;
    this.#beads.noShowAll = true;
    for (const label of [this.#result, this.#commentary])
      Object.assign(label, { xalign: 0.5, justify: Gtk.Justification.CENTER });
    const words = new Gtk.Grid();
    for (const layer of [this.#liveRegion, this.#commentary]) words.attach(layer, 0, 0, 1, 1);
    this.widget = column(8, [tray, this.#beads, words]);
  }

  /** Takes on the last move, with a warning if dice can no longer win. */
  show(match: Match): void {
    const { game } = shownPlayer(match);
    const warning = describeDeadEnd(match);
    this.#game = game;
    this.#die.get_accessible().set_description(String(game.route?.roll ?? tr('Not rolled yet')));
    this.#count.label = describeMoveCount(game.moves);
    this.#result.label = describeMove(game);
    this.#warning.label = warning;
    // A small screen has no room for both.
    this.#warning.visible = warning !== '';
    this.#beads.visible = warning === '';
    this.#showProgress(progressAt(game, { kind: 'arrived' }));
    this.#die.queue_draw();
  }

  /** Announces a start or a move, as `show` has just worded it, and rocks the die after a move. */
  onEvent(event: MatchEvent): void {
    if (event.kind === 'won') return;
    announce(this.#liveRegion, [this.#result.label, this.#warning.label].filter(Boolean).join('. '));
    if (event.kind === 'moved') this.#wobble.play(WOBBLE_MS);
    else this.#wobble.stop();
  }

  /** Follows the pawn. */
  onCue(cue: Cue): void {
    this.#showProgress(progressAt(this.#game, cue));
  }

  /** Shows how far the pawn has come. */
  #showProgress({ square, counted, commentary }: Progress): void {
    this.#counted = counted;
    this.#position.label = describePosition({ ...this.#game, square });
    this.#commentary.label = commentary;
    this.#liveRegion.opacity = commentary === '' ? 1 : 0;
    this.#beads.queue_draw();
  }

  /** Rocks the die as it settles, so that the same face twice is still seen as a new roll. */
  #paintDie(cr: Cairo.Context, frame: Frame): void {
    const remaining = Math.max(0, 1 - this.#wobble.elapsed / WOBBLE_MS);
    paintDish(cr, frame, paletteOf(this.#look(), frame.theme));
    paintDie(
      cr,
      frame,
      this.#game.route?.roll ?? null,
      0.3 * remaining * Math.sin(remaining * 2.5 * Math.PI),
    );
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Match, type MatchEvent, shownPlayer } from '../../board/core/match.ts';
import type { Pawn } from '../../board/core/pawn.ts';
import { Die } from '../../board/ui/die.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintBeads } from '../../board/view/play/bead-art.ts';
import type { Cue } from '../../board/view/play/cues.ts';
import { type Progress, progressAt } from '../../board/view/play/progress.ts';
import {
  describeDeadEnd,
  describeMove,
  describeMoveCount,
  describePosition,
} from '../../board/view/wording/wording.ts';

/**
 * Shows the last roll, counts it out, and says what it did. The result is there for screen readers at once, but stays
 * transparent until the pawn arrives.
 */
export class TurnPanel {
  readonly #die: Die;
  readonly #beads = named(
    buildCanvas({ width: 1, height: 30 }, (cr, frame) =>
      paintBeads(cr, frame, this.#pawn.route?.roll ?? 0, this.#counted, paletteOf(this.#look(), frame.theme)),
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
  #pawn: Pawn;
  #counted = 0;
  readonly widget: Gtk.Box;

  /** Builds the panel, which `show` fills. A click on the die calls `roll`. */
  constructor(match: Match, look: () => Look, roll: () => void) {
    this.#pawn = shownPlayer(match).pawn;
    this.#look = look;
    this.#die = new Die(look, roll);
    const tray = styled(column(0, [this.#die.widget, row(8, [this.#count, this.#position])]), 'tray');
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
    const { pawn } = shownPlayer(match);
    const warning = describeDeadEnd(match);
    this.#pawn = pawn;
    this.#die.show(pawn.route?.roll ?? null);
    this.#count.label = describeMoveCount(pawn.moves);
    this.#result.label = describeMove(pawn);
    this.#warning.label = warning;
    // A small screen has no room for both.
    this.#warning.visible = warning !== '';
    this.#beads.visible = warning === '';
    this.#showProgress(progressAt(pawn, { kind: 'arrived' }));
  }

  /** Announces a start or a move, as `show` has just worded it, and rocks the die after a move. */
  onEvent(event: MatchEvent): void {
    if (event.kind === 'won') return;
    announce(this.#liveRegion, [this.#result.label, this.#warning.label].filter(Boolean).join('. '));
    if (event.kind === 'moved') this.#die.rock();
  }

  /** Follows the pawn. */
  onCue(cue: Cue): void {
    this.#showProgress(progressAt(this.#pawn, cue));
  }

  /** Shows how far the pawn has come. */
  #showProgress({ square, counted, commentary }: Progress): void {
    this.#counted = counted;
    this.#position.label = describePosition({ ...this.#pawn, square });
    this.#commentary.label = commentary;
    this.#liveRegion.opacity = commentary === '' ? 1 : 0;
    this.#beads.queue_draw();
  }
}

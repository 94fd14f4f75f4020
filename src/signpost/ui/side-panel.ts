import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../common/ui/speech.ts';
import { buttonRow, column, named, panelText, row, styled } from '../../common/ui/widgets.ts';
import { WorkBar } from '../../common/ui/work-bar.ts';
import { tr } from '../../common/view/translate.ts';
import { areaOf } from '../core/grid.ts';
import { countLinks } from '../core/position.ts';
import { describeProgress, formatTime } from '../view/play-wording.ts';
import type { Scene } from '../view/scene.ts';

/** The panel beside the board: the clock, the progress, the latest message and the Solved card. */
export class SidePanel {
  /** Generating and advising each have a bar, so that a move cancels only the advice. */
  readonly generating = new WorkBar();
  readonly advising = new WorkBar();
  readonly #clock = styled(new Gtk.Label({ xalign: 0 }), 'headline');
  readonly #progress = new Gtk.Label({ xalign: 1, hexpand: true });
  readonly #progressBar = named(new Gtk.ProgressBar(), tr('Progress'));
  readonly #message = panelText(26);
  readonly #messageRegion = liveRegion(0, [this.#message]);
  readonly #summary = panelText();
  readonly #solvedCard = styled(
    liveRegion(8, [styled(new Gtk.Label({ label: tr('Solved!'), xalign: 0 }), 'headline'), this.#summary]),
    'triumph',
  );
  readonly widget = column(12, [
    row(8, [this.#clock, this.#progress]),
    this.#progressBar,
    this.#solvedCard,
    this.#messageRegion,
    this.generating.widget,
    this.advising.widget,
  ]);

  /** Builds the panel, still without its buttons. */
  constructor() {
    Object.assign(this.widget, { margin: 16, marginStart: 10, hexpand: false });
    this.#message.vexpand = true;
    this.#solvedCard.show_all();
    Object.assign(this.#solvedCard, { noShowAll: true, visible: false });
  }

  /** Adds the Solved card's button, and those at the foot of the panel. */
  addButtons(newGame: Gtk.Button, others: readonly Gtk.Button[]): void {
    this.#solvedCard.add(styled(newGame, 'suggested-action'));
    newGame.show();
    this.widget.add(buttonRow(others));
  }

  /** Shows the time played. */
  showTime(seconds: number): void {
    this.#clock.label = formatTime(seconds);
  }

  /** Shows how far the game has come, and the Solved card if there is a summary of a win. */
  showProgress({ puzzle, position }: Scene, win: string | null): void {
    const links = countLinks(position);
    this.#progress.label = describeProgress(puzzle, links);
    this.#progressBar.fraction = links / Math.max(1, areaOf(puzzle) - 1);
    this.#summary.label = win ?? '';
    this.#solvedCard.visible = win !== null;
    if (win) announce(this.#solvedCard, `${tr('Solved!')} ${win}`);
  }

  /** Shows a message, and announces it to screen readers. */
  say(message: string): void {
    this.#message.label = message;
    announce(this.#messageRegion, message);
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../common/ui/speech.ts';
import { buttonRow, column, named, panelText, row, styled } from '../../common/ui/widgets.ts';
import { WorkBar } from '../../common/ui/work-bar.ts';
import { tr } from '../../common/view/translate.ts';
import { areaOf } from '../core/grid.ts';
import { countLinks } from '../core/position.ts';
import { describeProgress, formatTime } from '../view/play-wording.ts';
import type { Scene } from '../view/scene.ts';

/** Stands beside the board with the clock, the progress, the latest message and the celebration. */
export class SidePanel {
  /** Generating and advising are apart, so that a move cancels only the advice. */
  readonly generating = new WorkBar();
  readonly advising = new WorkBar();
  readonly #clock = styled(new Gtk.Label({ xalign: 0 }), 'headline');
  readonly #progress = new Gtk.Label({ xalign: 1, hexpand: true });
  readonly #level = named(new Gtk.ProgressBar(), tr('Progress'));
  readonly #message = panelText(26);
  readonly #news = liveRegion(0, [this.#message]);
  readonly #summary = panelText();
  readonly #celebration = styled(
    liveRegion(8, [styled(new Gtk.Label({ label: tr('Solved!'), xalign: 0 }), 'headline'), this.#summary]),
    'triumph',
  );
  readonly widget = column(12, [
    row(8, [this.#clock, this.#progress]),
    this.#level,
    this.#celebration,
    this.#news,
    this.generating.widget,
    this.advising.widget,
  ]);

  /** Builds the panel, still without its buttons. */
  constructor() {
    Object.assign(this.widget, { margin: 16, marginStart: 10, hexpand: false });
    this.#message.vexpand = true;
    this.#celebration.show_all();
    Object.assign(this.#celebration, { noShowAll: true, visible: false });
  }

  /** Adds the button of the celebration, and those that stand at the foot of the panel. */
  addButtons(newGame: Gtk.Button, others: readonly Gtk.Button[]): void {
    this.#celebration.add(styled(newGame, 'suggested-action'));
    newGame.show();
    this.widget.add(buttonRow(others));
  }

  /** Shows the time played. */
  showTime(seconds: number): void {
    this.#clock.label = formatTime(seconds);
  }

  /** Shows how far the game has come, and the celebration if there is a summary of a win. */
  showProgress({ puzzle, position }: Scene, win: string | null): void {
    const links = countLinks(position);
    this.#progress.label = describeProgress(puzzle, links);
    this.#level.fraction = links / Math.max(1, areaOf(puzzle) - 1);
    this.#summary.label = win ?? '';
    this.#celebration.visible = win !== null;
    if (win) announce(this.#celebration, `${tr('Solved!')} ${win}`);
  }

  /** Shows a message, and has it spoken. */
  say(message: string): void {
    this.#message.label = message;
    announce(this.#news, message);
  }
}

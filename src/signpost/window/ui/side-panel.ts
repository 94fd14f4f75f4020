import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { buttonRow, column, iconOf, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Message } from '../../play/view/event-wording.ts';
import { areaOf } from '../../puzzle/core/grid.ts';
import { countLinks } from '../../puzzle/core/position.ts';
import { describeProgress, formatTime } from '../../puzzle/view/play-wording.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import type { ActionName, PuzzleActions } from './action-names.ts';

/** Makes a hidden box. If it has something to hold, that is built when it first shows. */
function slot(build?: () => Gtk.Widget): Gtk.Box {
  const box = Object.assign(column(0, []), { noShowAll: true });
  if (!build) return box;
  const handler = box.connect('show', () => {
    box.disconnect(handler);
    const content = build();
    box.add(content);
    content.show_all();
  });
  return box;
}

/** Sets buttons side by side, equally wide. */
function evenRow(buttons: readonly Gtk.Button[]): Gtk.Box {
  return Object.assign(row(6, buttons), { homogeneous: true });
}

/**
 * The panel beside the board: the clock, the progress, the latest message, the cards and the buttons. The message is
 * wider than all that comes and goes, so the board stays where it is.
 */
export class SidePanel {
  /** Generating and advising each have a bar, so that a move cancels only the advice. */
  readonly generating = new WorkBar();
  readonly advising = new WorkBar();
  /** Holds the card of a hint or a check. */
  readonly adviceSlot = slot();
  /** Holds the offer of today's puzzle. */
  readonly todaySlot = slot();
  /** Holds the streak and the week, on the Solved card. */
  readonly weekSlot = column(0, []);
  /** Whether the message in sight names a square by its row and column. */
  namesSquare = false;
  /** Hears that the message has changed. */
  onChange: (() => void) | undefined;
  readonly #clock = styled(new Gtk.Label({ xalign: 0, noShowAll: true }), 'headline');
  readonly #offer = slot(() =>
    styled(Object.assign(this.#button('learn'), { heightRequest: 44 }), 'suggested-action'),
  );
  readonly #tools = slot(() => evenRow([this.#button('pencil'), this.#button('checkpoint')]));
  #wantsTools = false;
  #wantsOffer = false;
  readonly #trial = slot(() => evenRow([this.#button('keep'), this.#button('goBack')]));
  readonly #progress = new Gtk.Label({
    xalign: 1,
    hexpand: true,
    maxWidthChars: 1,
    ellipsize: Pango.EllipsizeMode.END,
  });
  readonly #topRow = row(4, [this.#clock]);
  #pause: Gtk.Button | undefined;
  #leaveFullScreen: Gtk.Button | undefined;
  readonly #progressBar = named(new Gtk.ProgressBar(), tr('Progress'));
  readonly #message = panelText(30);
  readonly #messageRegion = liveRegion(0, [this.#message]);
  readonly #summary = panelText(20);
  #record: Gtk.Label | undefined;
  readonly #winRegion = liveRegion(8, []);
  readonly #solvedCard = slot(() => this.#buildSolvedCard());
  readonly #button: (name: ActionName) => Gtk.Button;
  readonly widget = column(12, [
    this.#topRow,
    this.#progressBar,
    this.todaySlot,
    this.#solvedCard,
    this.adviceSlot,
    this.#messageRegion,
    this.generating.widget,
    this.advising.widget,
  ]);

  /** Builds the panel, still without its buttons, which `button` will make. */
  constructor(button: (name: ActionName) => Gtk.Button) {
    this.#button = button;
    Object.assign(this.widget, { margin: 16, marginTop: 12, marginStart: 10, hexpand: false });
    this.#message.vexpand = true;
    this.adviceSlot.connect('notify::visible', () => {
      this.#message.vexpand = !this.adviceSlot.visible;
      this.showOffer(this.#wantsOffer);
    });
  }

  /** Adds the buttons beside the clock and at the foot of the panel, and if asked the lesson's. */
  addButtons(offerLesson: boolean, actions: PuzzleActions): void {
    const button = this.#button;
    const pause = styled(actions.iconButton('pause', 'media-playback-pause'), 'flat');
    const leave = styled(actions.iconButton('fullScreen', 'view-restore'), 'flat');
    this.#pause = pause;
    this.#leaveFullScreen = Object.assign(leave, { noShowAll: true });
    for (const part of [pause, this.#progress, leave]) this.#topRow.add(part);
    this.widget.add(
      column(6, [this.#offer, this.#trial, this.#tools, buttonRow([button('hint'), button('check')])]),
    );
    this.showOffer(offerLesson);
  }

  /** Turns the Pause button into one that resumes, or back. */
  showPaused(paused: boolean): void {
    if (!this.#pause) return;
    const [icon, tooltipText] = paused
      ? ['media-playback-start', tr('Resume')]
      : ['media-playback-pause', tr('Pause')];
    named(Object.assign(this.#pause, { image: iconOf(icon), tooltipText }), tooltipText);
  }

  /** Full screen has no header bar, so the panel then shows the way out. */
  showFullScreen(full: boolean): void {
    this.#leaveFullScreen?.set_visible(full);
  }

  /** Shows or hides the Pencil and Checkpoint buttons. They leave their room to the Solved card. */
  showTools(visible: boolean): void {
    this.#wantsTools = visible;
    this.#tools.visible = visible && !this.#solvedCard.visible;
  }

  /** Shows or hides the lesson's button. It leaves its room to the card of a hint. */
  showOffer(visible: boolean): void {
    this.#wantsOffer = visible;
    this.#offer.visible = visible && !this.adviceSlot.visible;
  }

  /** Shows or hides the clock, which runs all the same. */
  showClock(visible: boolean): void {
    this.#clock.visible = visible;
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
    this.#trial.visible = !!position.checkpoint;
    this.#summary.label = win ?? '';
    this.#record?.hide();
    this.#solvedCard.visible = win !== null;
    this.showTools(this.#wantsTools);
    if (win) announce(this.#winRegion, `${tr('Solved!')} ${win}`);
  }

  /** Adds a line about a record to the Solved card, until the position changes. */
  showRecord(label: string): void {
    if (!this.#record || !label) return;
    Object.assign(this.#record, { label, visible: true });
    announce(this.#winRegion, `${tr('Solved!')} ${this.#summary.label} ${label}`);
  }

  /** Shows a message, and announces it to screen readers, for whom it may have other words. */
  say(text: string, { spoken = text, namesSquare = false }: Omit<Message, 'text'> = {}): void {
    this.#message.label = text;
    this.namesSquare = namesSquare;
    named(this.#message, spoken);
    announce(this.#messageRegion, spoken);
    this.onChange?.();
  }

  /** Builds the card that sums up a win. */
  #buildSolvedCard(): Gtk.Box {
    const headline = styled(new Gtk.Label({ label: tr('Solved!'), xalign: 0 }), 'headline');
    this.#record = Object.assign(styled(panelText(20), 'term'), { noShowAll: true });
    const buttons = [this.#button('copyResult'), styled(this.#button('new'), 'suggested-action')];
    for (const part of [headline, this.#summary, this.#record, this.weekSlot, ...buttons])
      this.#winRegion.add(part);
    return styled(this.#winRegion, 'triumph');
  }
}

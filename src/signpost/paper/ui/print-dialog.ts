import Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { buildForm } from '../../../common/ui/form.ts';
import { PaperChoice } from '../../../common/ui/paper-choice.ts';
import { PaperDialog } from '../../../common/ui/paper-dialog.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, panelText, styled } from '../../../common/ui/widgets.ts';
import { MAX_TITLE_LENGTH, type Page } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Play } from '../../play/core/play.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { describeKind } from '../../puzzle/view/play-wording.ts';
import { paperPuzzle } from '../view/paper-art.ts';
import { puzzlePage } from '../view/puzzle-page.ts';

/** The game in the window, and its level if that is known yet. */
interface ShownGame {
  readonly play: Play;
  readonly level: Level | null;
  /** What to know before printing it. */
  readonly warning?: string | null;
}

/** Makes a choice of what to print. */
function choice(label: string, group?: Gtk.RadioButton): Gtk.RadioButton {
  const button = new Gtk.RadioButton({ label, useUnderline: true });
  if (group) button.join_group(group);
  return button;
}

/** Previews, prints and saves the puzzle or the game. */
export class PrintDialog {
  readonly #shown: () => ShownGame;
  readonly #dialog: PaperDialog;
  readonly #puzzle = choice(tr('This pu_zzle, untouched'));
  readonly #game = choice(tr('This _game as it stands'), this.#puzzle);
  readonly #choices = column(14, [column(4, [this.#puzzle, this.#game]), new Gtk.Separator()]);
  readonly #warning = styled(panelText(20), 'headline');
  readonly #warningRegion = liveRegion(0, [this.#warning]);
  readonly #title = new Gtk.Entry({ hexpand: true, maxLength: MAX_TITLE_LENGTH });
  readonly #paper = new PaperChoice();
  readonly #qr = new Gtk.CheckButton({ label: tr('_QR code, to play on a phone'), useUnderline: true });

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, shown: () => ShownGame) {
    this.#shown = shown;
    const sheet = buildForm([
      [tr('_Title'), this.#title],
      [tr('P_aper'), this.#paper.widget],
    ]);
    this.#dialog = new PaperDialog(parent, {
      title: tr('Print'),
      form: column(14, [this.#warningRegion, this.#choices, sheet, this.#qr]),
      fileName: 'signpost.pdf',
      makePages: () => this.#makePages(),
    });
    for (const button of [this.#game, this.#qr]) button.connect('toggled', () => this.#dialog.refresh());
    for (const field of [this.#title, this.#paper.widget] as Gtk.Widget[])
      field.connect('changed', () => this.#dialog.refresh());
  }

  /** Opens the dialog on the last choices. Before the first move, the game is the puzzle, and there is no choice. */
  present(): void {
    const { play, warning } = this.#shown();
    this.#choices.visible = play.canUndo;
    this.#warning.label = warning ? `⚠ ${warning}` : '';
    this.#warningRegion.visible = Boolean(warning);
    this.#dialog.present();
    if (warning) announce(this.#warningRegion, warning);
  }

  /** Makes the page of what is chosen. */
  *#makePages(): Task<Result<Page[], string>> {
    yield;
    const { paper } = this.#paper;
    if (!paper.ok) return paper;
    const { play, level } = this.#shown();
    const artwork = paperPuzzle(play.puzzle, this.#game.active ? play.position : undefined);
    const words = { title: this.#title.text.trim(), footer: describeKind({ ...play, level }) };
    const page = puzzlePage(play.puzzle, artwork, { ...words, paper: paper.value, qr: this.#qr.active });
    return page.ok
      ? success([page.value])
      : failure(tr('This puzzle cannot be printed: {reason}.', { reason: page.error }));
  }
}

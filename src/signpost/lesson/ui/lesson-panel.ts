import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { themeOf } from '../../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { PALETTES } from '../../puzzle/view/palette.ts';
import { nameSquare } from '../../puzzle/view/wording.ts';
import { LESSON_BOARDS } from '../core/boards.ts';
import type { Exercise } from '../core/exercise.ts';
import { SIGNS } from '../view/lesson-art.ts';
import { describeExercise, describeLessonFault } from '../view/lesson-wording.ts';

const WIDTH_CHARS = 36;

/** The words beside the lesson's board. Where they show a square's sign, screen readers get its row and column. */
export class LessonPanel {
  readonly #progress = named(new Gtk.ProgressBar(), tr('Progress'));
  readonly #title = styled(panelText(1), 'headline');
  readonly #step = panelText(WIDTH_CHARS);
  readonly #correction = styled(panelText(1), 'notice');
  readonly #keys = panelText(WIDTH_CHARS);
  readonly #region = liveRegion(12, [this.#title, this.#step, this.#correction, this.#keys]);
  readonly widget = column(14, [this.#progress, this.#region]);

  /** Builds the panel, still without words. */
  constructor() {
    Object.assign(this.#keys, { vexpand: true, yalign: 1 });
    this.#correction.noShowAll = true;
  }

  /** Shows the step or the praise, and any correction, and speaks what is new: on a new board, all of it. */
  show(exercise: Exercise, isNew: boolean): void {
    const { board, fault, marked, play, step, stepIndex } = exercise;
    const shown = describeExercise(exercise, SIGNS);
    const spoken = describeExercise(
      exercise,
      marked.map((square) => nameSquare(play.puzzle, square)),
    ).step;
    const correction = fault ? describeLessonFault(fault) : '';
    this.#progress.fraction =
      (LESSON_BOARDS.indexOf(board) + stepIndex / board.steps.length) / LESSON_BOARDS.length;
    this.#title.label = shown.title;
    named(this.#step, spoken).set_markup(this.#markUp(shown.step));
    Object.assign(this.#correction, { label: correction, visible: fault !== null });
    this.#keys.label = step ? shown.keys : '';
    const parts = isNew ? [`${shown.title}.`, spoken, shown.keys] : [correction, spoken];
    announce(this.#region, parts.join(' ').trim());
  }

  /** Has a screen reader speak of something that the board shows. */
  speak(message: string): void {
    announce(this.#region, message);
  }

  /** Sets a step's words large, with the signs in the colour that they have on the board. */
  #markUp(text: string): string {
    const colour = PALETTES[themeOf(this.widget)].hint.toString(16).padStart(6, '0');
    const signs = new RegExp(SIGNS.join('|'), 'g');
    return `<big>${GLib.markup_escape_text(text, -1).replace(signs, `<span color="#${colour}">$&</span>`)}</big>`;
  }
}

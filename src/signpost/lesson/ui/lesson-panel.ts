import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { NAME_PATTERN, shortName } from '../../puzzle/view/naming.ts';
import { sceneOf } from '../../puzzle/view/scene.ts';
import { nameSquare } from '../../puzzle/view/wording.ts';
import { LESSON_BOARDS } from '../core/boards.ts';
import type { Exercise } from '../core/exercise.ts';
import { describeExercise, describeLessonFault } from '../view/lesson-wording.ts';

const WIDTH_CHARS = 36;

/** The words beside the lesson's board. Where they show a square's name, screen readers get its row and column. */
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
    const [scene, capitals] = [sceneOf(play.puzzle, play.position), new Map<number, string>()];
    const shown = describeExercise(
      exercise,
      marked.map((square) => `\u2068${shortName(scene, square, capitals)}\u2069`),
    );
    const spoken = describeExercise(
      exercise,
      marked.map((square) => nameSquare(play.puzzle, square)),
    ).step;
    const correction = fault ? describeLessonFault(fault) : '';
    this.#progress.fraction =
      (LESSON_BOARDS.indexOf(board) + stepIndex / board.steps.length) / LESSON_BOARDS.length;
    this.#title.label = shown.title;
    named(this.#step, spoken).set_markup(
      `<big>${GLib.markup_escape_text(shown.step, -1).replace(NAME_PATTERN, '<b>$1</b>')}</big>`,
    );
    Object.assign(this.#correction, { label: correction, visible: fault !== null });
    this.#keys.label = step ? shown.keys : '';
    const parts = isNew ? [`${shown.title}.`, spoken, shown.keys] : [correction, spoken];
    announce(this.#region, parts.join(' ').trim());
  }

  /** Has a screen reader speak of something that the board shows. */
  speak(message: string): void {
    announce(this.#region, message);
  }
}

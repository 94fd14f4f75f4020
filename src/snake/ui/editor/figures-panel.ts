import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { column, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import { budgetFor, type EditorRules, type Figures, figuresOf } from '../../core/editor/figures.ts';
import { draftOf, type EditorState, isLegal, previewBoard } from '../../core/editor/state.ts';
import { visitsOf } from '../../core/odds/distribution.ts';
import { readPreferences } from '../../platform/preferences.ts';
import { describeLength, describeMinutes } from '../../view/editor-figures-wording.ts';
import { formatVisits } from '../../view/editor-wording.ts';
import { mostVisits, paintHeatLegend } from '../../view/heat-art.ts';
import { PALETTES, paletteOf } from '../../view/palette.ts';
import { paintPlot } from '../../view/plot-art.ts';

/** Who hears of the panel's results. Each is called with null when there is none. */
interface Listeners {
  readonly figures: (figures: Figures | null) => void;
  readonly visits: (visits: Float64Array | null) => void;
}

/** How long a game takes, in words and as a plot, and the heat map with its legend, computed between frames. */
export class FiguresPanel {
  readonly #look = readPreferences().look;
  readonly heatToggle = new Gtk.CheckButton({
    label: tr('Heat _map'),
    useUnderline: true,
    focusOnClick: false,
  });
  readonly #headline = styled(panelText(), 'term');
  readonly #minutes = panelText();
  readonly #curve = named(
    buildCanvas({ width: 1, height: 100 }, (cr, frame) =>
      paintPlot(cr, frame, this.#figures?.lengths ?? null, paletteOf(this.#look, frame.theme)),
    ),
    tr('Curve of game lengths'),
  );
  readonly #legend = named(
    buildCanvas({ width: 1, height: 38 }, (cr, { width, height, theme }) => {
      const box = { x: 0.5, y: 0.5, width: width - 1, height };
      if (this.#visits)
        paintHeatLegend(cr, box, this.#visits, paletteOf(this.#look, theme), PALETTES[theme].ink);
    }),
    tr('Mean visits to a square in one game'),
  );
  readonly #tools = row(6, [this.heatToggle]);
  readonly widget = column(6, [
    column(0, [this.#headline, this.#minutes]),
    this.#curve,
    this.#tools,
    this.#legend,
  ]);
  readonly #background = new Background();
  readonly #listeners: Listeners;
  /** The board whose figures are shown, null if it has faults, and the rules. */
  #subject: { readonly board: Board | null; readonly rules: EditorRules } | undefined;
  #figures: Figures | null = null;
  #visits: Float64Array | null = null;

  /** Makes a panel that is empty until it is shown a state. */
  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    this.#legend.noShowAll = true;
    this.#curve.vexpand = true;
    this.heatToggle.connect('toggled', () => this.#restart());
    this.widget.connect('destroy', () => this.#background.cancel());
  }

  /** The figures on show. */
  get figures(): Figures | null {
    return this.#figures;
  }

  /** The visits to each square, while the heat map is on. */
  get visits(): Float64Array | null {
    return this.#visits;
  }

  /** Puts a button under the plot. */
  addButton(button: Gtk.Button): void {
    this.#tools.pack_end(button, false, false, 0);
  }

  /** Shows the draft's figures; while an end is carried, those of the last legal place that it passed. */
  show(state: EditorState): void {
    const [draft, shown] = [isLegal(state) ? draftOf(state) : null, this.#subject];
    const board = state.carried ? (previewBoard(state) ?? shown?.board ?? null) : draft;
    if (board === shown?.board && state.rules === shown.rules) return;
    this.#subject = { board, rules: state.rules };
    this.#restart();
  }

  /** Starts to compute the figures, in place of any work under way. */
  #restart(): void {
    const subject = this.#subject;
    if (!subject?.board || !this.heatToggle.active) this.#setVisits(null);
    if (subject?.board) this.#background.run(this.#compute(subject.board, subject.rules), () => {});
    else {
      this.#background.cancel();
      this.#setFigures(null);
    }
  }

  /** Shows the figures as soon as they are known, and then the heat map. */
  *#compute(board: Board, rules: EditorRules): Task<void> {
    this.#setFigures(yield* figuresOf(board, rules));
    if (this.heatToggle.active) this.#setVisits(yield* visitsOf(board, budgetFor(board)));
  }

  /** Keeps a new heat map, shows its legend, and passes it on. */
  #setVisits(visits: Float64Array | null): void {
    this.#visits = visits;
    this.#legend.visible = visits !== null;
    this.#legend.queue_draw();
    const range = visits ? tr('From 0 to {most}', { most: formatVisits(mostVisits(visits)) }) : '';
    this.#legend.get_accessible().set_description(range);
    this.#listeners.visits(visits);
  }

  /** Replaces the words and the plot, and passes the figures on. */
  #setFigures(figures: Figures | null): void {
    this.#figures = figures;
    this.#headline.label = figures
      ? describeLength(figures)
      : tr('The figures come when the faults are mended.');
    this.#minutes.label = figures ? describeMinutes(figures) : '';
    this.#curve.get_accessible().set_description(this.#headline.label);
    this.#curve.queue_draw();
    this.#listeners.figures(figures);
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import { draftOf, type EditorState, isLegal, previewBoard } from '../../core/editor/state.ts';
import { type Analysis, analyze } from '../../core/odds/analysis.ts';
import { visitsOf } from '../../core/odds/distribution.ts';
import { readPreferences } from '../../platform/preferences.ts';
import { formatVisits } from '../../view/editor-wording.ts';
import { mostVisits, paintHeatLegend } from '../../view/heat-art.ts';
import { describeHeadline } from '../../view/odds-wording.ts';
import { PALETTES, paletteOf } from '../../view/palette.ts';
import { paintPlot } from '../../view/plot-art.ts';

/** The most moves that the curve and the heat map follow, so that a very long board still answers at once. */
const MAX_MOVES = 6000;

/** The mean, the shortest game, the curve of lengths and the heat map, computed between frames. */
export class FiguresPanel {
  readonly #look = readPreferences().look;
  readonly heatToggle = new Gtk.CheckButton({
    label: tr('Heat _map'),
    useUnderline: true,
    focusOnClick: false,
  });
  readonly #headline = styled(panelText(), 'term');
  readonly #curve = named(
    buildCanvas({ width: 1, height: 110 }, (cr, frame) =>
      paintPlot(cr, frame, this.#analysis, paletteOf(this.#look, frame.theme)),
    ),
    tr('Curve of game lengths'),
  );
  readonly #legend = named(
    buildCanvas({ width: 1, height: 40 }, (cr, { width, height, theme }) => {
      const box = { x: 0.5, y: 0.5, width: width - 1, height };
      if (this.#visits)
        paintHeatLegend(cr, box, this.#visits, paletteOf(this.#look, theme), PALETTES[theme].ink);
    }),
    tr('Mean visits to a square in one game'),
  );
  readonly widget = column(8, [this.#headline, this.#curve, this.heatToggle, this.#legend]);
  readonly #background = new Background();
  readonly #onVisits: (visits: Float64Array | null) => void;
  /** The board whose figures are shown: null for one with faults, undefined before the first. */
  #board: Board | null | undefined;
  #analysis: Analysis | null = null;
  #visits: Float64Array | null = null;

  /** `onVisits` is called with each new heat map, and with null when there is none. */
  constructor(onVisits: (visits: Float64Array | null) => void) {
    this.#onVisits = onVisits;
    this.#legend.noShowAll = true;
    this.heatToggle.connect('toggled', () => this.#restart());
    this.widget.connect('destroy', () => this.#background.cancel());
  }

  /** The visits to each square, while the heat map is on. */
  get visits(): Float64Array | null {
    return this.#visits;
  }

  /** Shows the draft's figures; while an end is carried, those of the last legal place that it passed. */
  show(state: EditorState): void {
    const draft = isLegal(state) ? draftOf(state) : null;
    const board = state.carried ? (previewBoard(state) ?? this.#board) : draft;
    if (board === this.#board) return;
    this.#board = board;
    this.#restart();
  }

  /** Starts to compute the figures, in place of any work under way. */
  #restart(): void {
    const board = this.#board;
    if (!board || !this.heatToggle.active) this.#setVisits(null);
    if (board) this.#background.run(this.#compute(board), () => {});
    else {
      this.#background.cancel();
      this.#showAnalysis(null, tr('The figures come when the faults are mended.'));
    }
  }

  /** Shows the figures as soon as they are known, and then the heat map. */
  *#compute(board: Board): Task<void> {
    const budget = MAX_MOVES * (board.side ** 2 + 40);
    const analysis = yield* analyze(board, 'pass', { budget, coverage: 0.98 });
    this.#showAnalysis(analysis, describeHeadline(analysis));
    if (this.heatToggle.active) this.#setVisits(yield* visitsOf(board, budget));
  }

  /** Keeps a new heat map, and passes it on. */
  #setVisits(visits: Float64Array | null): void {
    this.#visits = visits;
    this.#legend.visible = visits !== null;
    this.#legend.queue_draw();
    if (visits)
      this.#legend
        .get_accessible()
        .set_description(tr('From 0 to {most}', { most: formatVisits(mostVisits(visits)) }));
    this.#onVisits(visits);
  }

  /** Replaces the words and the curve. */
  #showAnalysis(analysis: Analysis | null, headline: string): void {
    this.#analysis = analysis;
    this.#headline.label = headline;
    this.#curve.get_accessible().set_description(headline);
    this.#curve.queue_draw();
  }
}

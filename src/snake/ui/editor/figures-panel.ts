import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import { type Analysis, analyze } from '../../core/odds/analysis.ts';
import { visitsOf } from '../../core/odds/distribution.ts';
import { paintCurve } from '../../view/chart-art.ts';
import { describeHeadline } from '../../view/odds-wording.ts';
import { PALETTES } from '../../view/palette.ts';

/** The most moves that the curve and the heat map follow, so that a very long board still answers at once. */
const MOST_MOVES = 6000;

/** The mean, the shortest game, the curve of lengths and the heat map, worked out between frames. */
export class FiguresPanel {
  readonly heat = new Gtk.CheckButton({ label: tr('Heat _map'), useUnderline: true, focusOnClick: false });
  readonly #headline = styled(panelText(), 'term');
  readonly #curve = named(
    buildCanvas({ width: 1, height: 110 }, (cr, frame) =>
      paintCurve(cr, frame, this.#analysis, PALETTES[frame.theme]),
    ),
    tr('Curve of game lengths'),
  );
  readonly widget = column(8, [this.#headline, this.#curve, this.heat]);
  readonly #solver = new Background();
  readonly #onVisits: (visits: Float64Array | null) => void;
  #analysis: Analysis | null = null;

  /** Takes the way to show the heat map, which is null when it is off. */
  constructor(onVisits: (visits: Float64Array | null) => void) {
    this.#onVisits = onVisits;
    this.widget.connect('destroy', () => this.#solver.cancel());
  }

  /** Starts on a board's figures; null is a board with faults, which has none. */
  follow(board: Board | null): void {
    if (!board || !this.heat.active) this.#onVisits(null);
    if (board) this.#solver.run(this.#workOut(board), () => {});
    else {
      this.#solver.cancel();
      this.#show(null, tr('The figures come when the faults are mended.'));
    }
  }

  /** Shows the figures as soon as they are known, and then the heat map. */
  *#workOut(board: Board): Task<void> {
    const budget = MOST_MOVES * (board.side ** 2 + 40);
    const analysis = yield* analyze(board, 'pass', { budget, coverage: 0.98 });
    this.#show(analysis, describeHeadline(analysis));
    if (this.heat.active) this.#onVisits(yield* visitsOf(board, budget));
  }

  /** Replaces the words and the curve. */
  #show(analysis: Analysis | null, headline: string): void {
    this.#analysis = analysis;
    this.#headline.label = headline;
    this.#curve.get_accessible().set_description(headline);
    this.#curve.queue_draw();
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import { type HeatMap, heatMapOf } from '../../board/core/heat-map.ts';
import { readPreferences } from '../../board/platform/preferences.ts';
import { PALETTES, paletteOf } from '../../board/view/looks/palette.ts';
import { mostVisits, paintHeatLegend } from '../../board/view/squares/heat-art.ts';
import { formatVisits, nameHeatMap } from '../../board/view/wording/odds-wording.ts';
import { budgetFor, type Figures, figuresOf, playsAlike } from '../core/figures.ts';
import { type EditorState, editedGame, isLegal, previewBoard } from '../core/state.ts';
import { describeLength, describeMinutes, describePace } from '../view/editor-figures-wording.ts';

/** Who hears of the panel's results. Each is called with null when there is none. */
interface Listeners {
  readonly figures: (figures: Figures | null) => void;
  readonly heat: (heat: HeatMap | null) => void;
}

/** How many minutes a game takes, with the details folded away, and the heat map. All is computed between frames. */
export class FiguresPanel {
  readonly #look = readPreferences().look;
  readonly heatToggle = new Gtk.CheckButton({
    label: tr('Heat _map'),
    useUnderline: true,
    focusOnClick: false,
  });
  readonly #headline = styled(panelText(), 'term');
  readonly #pace = styled(panelText(), 'dim-label');
  readonly #words = liveRegion(0, [this.#headline, this.#pace]);
  readonly #length = panelText();
  readonly #details = Object.assign(column(6, [this.#length]), { marginTop: 6 });
  readonly #fold = new Gtk.Expander({ label: tr('_Details'), useUnderline: true, child: this.#details });
  #chart: Gtk.Widget | undefined;
  readonly #legend = named(
    buildCanvas({ width: 1, height: 38 }, (cr, { width, height, theme }) => {
      const box = { x: 0.5, y: 0.5, width: width - 1, height };
      if (this.#heat) paintHeatLegend(cr, box, this.#heat, paletteOf(this.#look, theme), PALETTES[theme].ink);
    }),
    tr('Legend of the heat map'),
  );
  readonly widget = column(6, [this.#words, this.#fold, this.heatToggle, this.#legend]);
  readonly #background = new Background();
  readonly #listeners: Listeners;
  /** The board whose figures are shown, null if it has faults, and the rules. */
  #subject: { readonly board: Game | null; readonly players: number } | undefined;
  #figures: Figures | null = null;
  /** True while the figures on show are those of an earlier subject. */
  #outdated = true;
  #destroyed = false;
  #heat: HeatMap | null = null;

  /** Makes a panel that is empty until it is shown a state. */
  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    this.#legend.noShowAll = true;
    this.#headline.label = '…';
    const firstOpening = this.#fold.connect('notify::expanded', () => {
      this.#fold.disconnect(firstOpening);
      this.#addChart();
    });
    this.heatToggle.connect('toggled', () => this.#restart());
    this.widget.connect('destroy', () => {
      this.#destroyed = true;
      this.#background.cancel();
    });
  }

  /** The figures on show. */
  get figures(): Figures | null {
    return this.#figures;
  }

  /** The heat map, while it is on. */
  get heat(): HeatMap | null {
    return this.#heat;
  }

  /** Puts a button under the plot. */
  addButton(button: Gtk.Button): void {
    this.#details.pack_end(button, false, false, 0);
  }

  /** Loads the histogram's code, which most visits to the editor never need. */
  async #addChart(): Promise<void> {
    const { buildLengthChart } = await import('./length-chart.ts');
    if (this.#destroyed) return;
    this.#chart = buildLengthChart(this.#look, () => this.#figures?.lengths ?? null);
    // On a small screen the details unfold below the edge of the panel.
    const scroller = this.widget.get_ancestor(Gtk.ScrolledWindow.$gtype) as Gtk.ScrolledWindow;
    scroller.vadjustment.connect(
      'notify::upper',
      (scroll) => this.#fold.expanded && scroll.set_value(scroll.upper),
    );
    this.#details.add(this.#chart);
    this.#updateChart();
  }

  /** Redraws the histogram, if it has been loaded. */
  #updateChart(): void {
    this.#chart?.get_accessible().set_description(this.#length.label);
    this.#chart?.set_visible(this.#figures !== null);
    this.#chart?.queue_draw();
  }

  /** Shows the draft's figures; while an end is carried, those of the last legal place that it passed. */
  show(state: EditorState): void {
    const [draft, shown] = [isLegal(state) ? editedGame(state) : null, this.#subject];
    const board = state.carried ? (previewBoard(state) ?? shown?.board ?? null) : draft;
    if (shown && playsAlike(board, shown.board) && state.players === shown.players) return;
    this.#subject = { board, players: state.players };
    this.#outdated = true;
    this.#restart();
    // Figures that came after the first picture would have the whole window laid out and painted twice.
    if (!shown) this.#background.hurry();
  }

  /** Starts to compute the figures, in place of any work under way. */
  #restart(): void {
    const subject = this.#subject;
    if (!subject?.board || !this.heatToggle.active) this.#setHeat(null);
    if (subject?.board) this.#background.run(this.#compute(subject.board, subject.players), () => {});
    else {
      this.#background.cancel();
      this.#setFigures(null);
    }
  }

  /** Shows the figures as soon as they are known, and then the heat map. */
  *#compute(board: Game, players: number): Task<void> {
    if (this.#outdated) this.#setFigures(yield* figuresOf(board, players));
    if (this.heatToggle.active) this.#setHeat(yield* heatMapOf(board, { players }, budgetFor(board)));
  }

  /** Keeps a new heat map, shows its legend, and passes it on. */
  #setHeat(heat: HeatMap | null): void {
    this.#heat = heat;
    this.#legend.visible = heat !== null;
    this.#legend.queue_draw();
    const range = heat
      ? tr('{title}: from 0 to {most}', {
          title: nameHeatMap(heat),
          most: formatVisits(mostVisits(heat.visits)),
        })
      : '';
    this.#legend.get_accessible().set_description(range);
    this.#listeners.heat(heat);
  }

  /** Replaces the words and the plot, speaks the figures of new rules, and passes them on. */
  #setFigures(figures: Figures | null): void {
    const newRules = figures && this.#figures && figures.rules.players !== this.#figures.rules.players;
    this.#figures = figures;
    this.#outdated = false;
    this.#headline.label = figures
      ? describeMinutes(figures)
      : tr('The figures come when the faults are mended.');
    this.#pace.label = figures ? describePace(figures.rules.players) : '';
    this.#length.label = figures ? describeLength(figures) : '';
    this.#updateChart();
    if (newRules) announce(this.#words, `${this.#headline.label}\n${this.#pace.label}`);
    this.#listeners.figures(figures);
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { Background } from '../../../common/platform/background.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { column, named, panelText } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import { type Match, shownPlayer } from '../../board/core/match.ts';
import { chainOf } from '../../board/core/odds/chain.ts';
import { expectedMovesLeft } from '../../board/core/odds/moments.ts';
import { EMPTY_TALLY } from '../../board/core/tally.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { describeOutlook, describeTally } from '../../board/view/wording/odds-wording.ts';
import { describeMove } from '../../board/view/wording/wording.ts';
import { paintTally } from '../view/chart-art.ts';

/** The moves left from here, the tally of the die and the log. It is built only once the player asks for it. */
export class OddsPanel {
  readonly widget: Gtk.Box;
  readonly #outlook = panelText(30);
  readonly #chart = named(
    buildCanvas({ width: 1, height: 68 }, (cr, frame) =>
      paintTally(cr, frame, this.#tally.faces, paletteOf(this.#look(), frame.theme)),
    ),
    tr('Tally of the die'),
  );
  readonly #log = named(
    new Gtk.TextView({ editable: false, acceptsTab: false, wrapMode: Gtk.WrapMode.WORD, leftMargin: 6 }),
    tr('Log of moves'),
  );
  readonly #solver = new Background();
  readonly #look: () => Look;
  #tally = EMPTY_TALLY;
  #position = { square: 0, fewest: 0 };
  /** The board last asked about, and its expected moves from each square once they are known. */
  #board: Board | null = null;
  #expected: Float64Array | null = null;

  /** Builds the panel; `show` fills it. */
  constructor(look: () => Look) {
    this.#look = look;
    const scroller = new Gtk.ScrolledWindow({
      vexpand: true,
      hscrollbarPolicy: Gtk.PolicyType.NEVER,
      shadowType: Gtk.ShadowType.IN,
    });
    scroller.add(this.#log);
    this.widget = column(6, [this.#outlook, this.#chart, scroller]);
    this.widget.marginTop = 6;
    this.widget.connect('destroy', () => this.#solver.cancel());
    this.widget.show_all();
  }

  /** Shows the odds of the player who moved last. A new board is solved between frames, so no move waits for it. */
  show(match: Match): void {
    const { pawn, tally } = shownPlayer(match);
    this.#tally = tally;
    this.#position = { square: pawn.square, fewest: match.fewest[pawn.square] };
    if (pawn.board !== this.#board) {
      [this.#board, this.#expected] = [pawn.board, null];
      this.#solver.run(expectedMovesLeft(chainOf(pawn.board)), (expected) => {
        this.#expected = expected;
        this.#showOutlook();
      });
    }
    this.#showOutlook();
    this.#chart.get_accessible().set_description(describeTally(tally));
    this.#chart.queue_draw();
    const lines = tally.log.map((earlier) => `${earlier.moves}. ${describeMove(earlier)}`);
    this.#log.buffer.set_text(lines.join('\n'), -1);
    this.#log.buffer.place_cursor(this.#log.buffer.get_start_iter());
  }

  /** Shows the moves left from the player's square. */
  #showOutlook(): void {
    this.#outlook.label = describeOutlook(this.#expected?.[this.#position.square], this.#position.fewest);
  }
}

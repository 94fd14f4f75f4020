import type Gtk from 'gi://Gtk?version=3.0';
import { Background } from '../../../common/platform/background.ts';
import { column, panelText } from '../../../common/ui/widgets.ts';
import type { Board } from '../../board/core/board.ts';
import { plainGame } from '../../board/core/game.ts';
import { type Match, shownPlayer } from '../../board/core/match.ts';
import { chainOf } from '../../board/core/odds/chain.ts';
import { expectedMovesLeft } from '../../board/core/odds/moments.ts';
import { describeOutlook } from '../../board/view/wording/odds-wording.ts';
import { describeMove } from '../../board/view/wording/wording.ts';

/** The moves left from here, and the last few moves made. It is built only once the player asks for it. */
export class OddsPanel {
  readonly widget: Gtk.Box;
  readonly #outlook = panelText(30);
  /** It has room for each move to take two lines, so that the panel keeps its size. */
  readonly #log = Object.assign(panelText(30), { heightRequest: 102, yalign: 0 });
  readonly #solver = new Background();
  #position = { square: 0, fewest: 0 };
  /** The board last asked about, and its expected moves from each square once they are known. */
  #board: Board | null = null;
  #expected: Float64Array | null = null;

  /** Builds the panel; `show` fills it. */
  constructor() {
    this.widget = column(12, [this.#outlook, this.#log]);
    this.widget.marginTop = 6;
    this.widget.connect('destroy', () => this.#solver.cancel());
    this.widget.show_all();
  }

  /** Shows the odds of the player who moved last. A new board is solved between frames, so no move waits for it. */
  show(match: Match): void {
    const { pawn, tally } = shownPlayer(match);
    this.#position = { square: pawn.square, fewest: match.fewest[pawn.square] };
    if (pawn.board !== this.#board) {
      [this.#board, this.#expected] = [pawn.board, null];
      this.#solver.run(expectedMovesLeft(chainOf(plainGame(pawn.board))), (expected) => {
        this.#expected = expected;
        this.#showOutlook();
      });
    }
    this.#showOutlook();
    const lines = tally.log.map((earlier) => `${earlier.moves}. ${describeMove(earlier)}`);
    this.#log.label = lines.join('\n');
  }

  /** Shows the moves left from the player's square. */
  #showOutlook(): void {
    this.#outlook.label = describeOutlook(this.#expected?.[this.#position.square], this.#position.fewest);
  }
}

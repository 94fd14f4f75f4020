import type { Game } from '../../board/core/game.ts';
import type { Match } from '../../board/core/match.ts';
import { BoardArea } from '../../board/ui/board-area.ts';
import type { LookAndSound } from '../../board/ui/look-and-sound.ts';
import { paintScreenContents } from '../../board/view/squares/contents-art.ts';
import { withoutWordsOrPictures } from '../core/shown-game.ts';
import type { Family } from '../core/state.ts';
import { describeSquares } from '../view/family-wording.ts';
import { CountingHand } from './counting-hand.ts';
import { RuleMoments } from './rule-moments.ts';

/** The board with all that a family game adds to it: the squares' contents, the counting hand and the rules' signs. */
export class FamilyBoard {
  readonly area: BoardArea;
  readonly hand: CountingHand;
  readonly moments: RuleMoments;
  /** The game as it is drawn, which may be without its words and pictures. */
  #drawn: Game;

  /** Builds the board. `pick` hears of each square that a counting child touches. */
  constructor({ match, setup }: Family, preferences: LookAndSound, pick: (square: number) => void) {
    this.#drawn = setup.game;
    this.area = new BoardArea(match);
    this.area.setLook(preferences.look());
    this.hand = new CountingHand(this.area, pick);
    this.moments = new RuleMoments(this.area.canvas, preferences);
  }

  /** Settles which game is drawn from now on, and whether with its words and pictures. */
  choose(game: Game, labelsShown: boolean): void {
    this.#drawn = labelsShown ? game : withoutWordsOrPictures(game);
  }

  /** Draws the pawns of a match, and the marks of counting and of the rules. */
  show(family: Family, match: Match): void {
    this.area.show(match, {
      game: this.#drawn,
      paintContents: paintScreenContents,
      pawns: family.setup.players.map(({ pawn }) => pawn),
      nextSquare: family.count?.steps[family.count.done],
      place: (pawn) => this.moments.place(this.hand.place(pawn)),
      paintSigns: (cr, stage) => this.moments.paint(cr, stage),
      paintMarks: (cr, grid, palette) => this.hand.paint(cr, grid, palette),
      description: describeSquares(family),
    });
  }
}

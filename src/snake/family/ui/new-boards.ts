import type Gtk from 'gi://Gtk?version=3.0';
import type { Random } from '../../../common/core/random.ts';
import { Background } from '../../../common/platform/background.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Game } from '../../board/core/game.ts';
import type { FamilySetup } from '../core/setup.ts';

/** Finds the board for each game. For a table that wants a new one, it is drawn between frames. */
export class NewBoards {
  readonly #background = new Background();
  readonly #random: Random;
  readonly #say: (notice: string | null) => void;

  /** Tells of waiting and of failure through `say`, and stops when the window goes. */
  constructor(window: Gtk.Window, random: Random, say: (notice: string | null) => void) {
    this.#random = random;
    this.#say = say;
    window.connect('destroy', () => this.#background.cancel());
  }

  /** Calls `play` with the board of a set-up's next game. */
  async next({ game, rules, players, newBoards }: FamilySetup, play: (game: Game) => void): Promise<void> {
    if (!newBoards || game.jumps.length === 0) return play(game);
    const { redrawBoard } = await import('../../generator/index.ts');
    this.#background.run(redrawBoard(game, rules, players.length, this.#random), (drawn) => {
      play(drawn ?? game);
      this.#say(drawn ? null : tr('No new board of the same length was found, so this one stays.'));
    });
    this.#background.hurry();
    if (this.#background.busy) this.#say(tr('Drawing a new board…'));
  }

  /** Gives up a board that is being drawn, and takes any notice away. */
  cancel(): void {
    this.#background.cancel();
    this.#say(null);
  }
}

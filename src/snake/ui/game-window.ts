import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { seededRandom } from '../../common/core/random.ts';
import { displayName } from '../../common/platform/files.ts';
import { freshSeed } from '../../common/platform/seed.ts';
import { aboutAction } from '../../common/ui/about.ts';
import { Actions, buildMenuButton } from '../../common/ui/actions.ts';
import { buildNotice, once, showUnopened } from '../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../common/ui/drop.ts';
import type { Shell } from '../../common/ui/shell.ts';
import { column, row, styled } from '../../common/ui/widgets.ts';
import { printable } from '../../common/view/quote.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { type Game, hasWon, move, newGame, rollDie } from '../core/game.ts';
import { chainOf, fewestMoves } from '../core/odds/chain.ts';
import { EMPTY_TALLY, tallied } from '../core/tally.ts';
import { loadBoard } from '../platform/load-board.ts';
import { describeDeadEnd } from '../view/wording.ts';
import { BoardArea } from './board-area.ts';
import { buildBoardChooser } from './board-chooser.ts';
import { GameKeys } from './game-keys.ts';
import { buildHelpDialog } from './help-dialog.ts';
import { OddsPanel } from './odds-panel.ts';
import { TurnPanel } from './turn-panel.ts';
import { buildWinDialog } from './win-dialog.ts';

/** One game in one window: turns the player's input into moves, and hands each new position to the views. */
export class GameWindow {
  readonly #window: Gtk.Window;
  readonly #header: Gtk.HeaderBar;
  readonly #area: BoardArea;
  readonly #panel = new TurnPanel();
  readonly #keys = new GameKeys((digit) => this.#move(digit, false));
  readonly #actions: Actions<'move' | 'help' | 'quit' | 'restart' | 'open' | 'menu' | 'about'>;
  readonly #help = once(() => this.#adopt(buildHelpDialog(this.#window)));
  readonly #problem = once(() => this.#adopt(buildNotice(this.#window, '')));
  readonly #chooser = once(() => buildBoardChooser(this.#window, (file) => this.#open(file)));
  readonly #oddsDrawer = new Gtk.Expander({ label: tr('_Odds'), useUnderline: true, focusOnClick: false });
  readonly #odds = once(() => this.#buildOdds());
  #game: Game;
  #tally = EMPTY_TALLY;
  /** The fewest moves that win from each square of the present board. */
  #fewest: Int32Array = new Int32Array();

  /** Fills a window with a game on a board, whose `name` is shown under the title. */
  constructor(shell: Shell, board: Board, name: string, seed = freshSeed()) {
    const dice = seededRandom(seed);
    this.#game = newGame(board);
    this.#area = new BoardArea(this.#game);
    this.#window = shell.window;
    this.#header = shell.header;
    const menu = buildMenuButton();
    this.#actions = new Actions(this.#window, 'game', {
      move: { label: tr('_Move'), run: () => this.#move(rollDie(dice), true) },
      help: { label: tr('_Help'), run: () => this.#help().present(), keys: ['F1'] },
      quit: { label: tr('_Quit'), run: () => this.#window.destroy(), keys: ['<Primary>q'] },
      restart: {
        label: tr('_Restart'),
        run: () => this.#show(newGame(this.#game.board)),
        keys: ['<Primary>r'],
      },
      open: { label: tr('_Open Board…'), run: () => this.#chooser().present(), keys: ['<Primary>o'] },
      menu: { label: tr('Menu'), run: () => menu.clicked(), keys: ['F10'] },
      about: aboutAction(shell, (dialog) => this.#adopt(dialog)),
    });
    menu.menuModel = this.#actions.menu([['restart', 'open'], ['about']]);
    this.#header.pack_end(menu);
    this.#buildContent();
    this.#keys.listenTo(this.#window);
    acceptDroppedFile(this.#window, (file) => this.#open(file));
    this.#begin(board, name);
    this.#window.show_all();
  }

  /** Sets the board beside the panel and the three buttons, and gives Move the focus. */
  #buildContent(): void {
    const buttons = new Gtk.ButtonBox({ spacing: 6 });
    const roll = styled(this.#actions.button('move'), 'suggested-action');
    roll.focusOnClick = true;
    for (const button of [this.#actions.button('help'), roll, this.#actions.button('quit')]) {
      button.heightRequest = 44;
      buttons.add(button);
    }
    const sidebar = column(12, [this.#panel.widget, this.#oddsDrawer, buttons]);
    this.#oddsDrawer.vexpand = true;
    this.#oddsDrawer.connect('notify::expanded', () => this.#showOdds());
    Object.assign(sidebar, { margin: 14, marginStart: 6, hexpand: false });
    this.#window.add(row(0, [this.#area.widget, sidebar]));
    this.#window.set_focus(roll);
  }

  /** Lets the digit keys and the shortcuts work in a dialog, which would otherwise keep them. */
  #adopt<Dialog extends Gtk.Dialog>(dialog: Dialog): Dialog {
    this.#actions.shareWith(dialog);
    this.#keys.listenTo(dialog);
    return dialog;
  }

  /** Starts a game on a board file; a bad file leaves the present game as it is. */
  #open(file: Gio.File): void {
    const board = loadBoard(file);
    if (board.ok) this.#begin(board.value, displayName(file));
    else showUnopened(this.#problem(), file, board.error);
  }

  /** Starts a game on a board. */
  #begin(board: Board, name: string): void {
    if (hasWon(this.#game)) return;
    this.#header.subtitle = printable(name);
    this.#fewest = fewestMoves(chainOf(board));
    this.#show(newGame(board));
  }

  /** Makes a move, by the die or by a cheat key, unless the game is over. */
  #move(roll: number, byDie: boolean): void {
    if (hasWon(this.#game)) return;
    const game = move(this.#game, roll);
    this.#show(game, tallied(this.#tally, game, byDie));
    if (hasWon(game))
      this.#adopt(buildWinDialog(this.#window, this.#keys, game, this.#tally.cheated)).present();
  }

  /** Puts the odds in their drawer, the first time that it is opened. */
  #buildOdds(): OddsPanel {
    const odds = new OddsPanel();
    this.#oddsDrawer.add(odds.widget);
    return odds;
  }

  /** Brings the odds up to date, if they are on show. */
  #showOdds(): void {
    if (this.#oddsDrawer.expanded)
      this.#odds().show(this.#game, this.#tally, this.#fewest[this.#game.square]);
  }

  /** Makes a position the present one, for the eye and for the ear. Nothing follows a win. */
  #show(game: Game, tally = EMPTY_TALLY): void {
    if (hasWon(this.#game)) return;
    this.#game = game;
    this.#tally = tally;
    this.#showOdds();
    const warning = describeDeadEnd(game, this.#fewest);
    this.#area.show(game);
    this.#panel.show(game, warning);
  }
}

import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { type Random, seededRandom } from '../../common/core/random.ts';
import { displayName } from '../../common/platform/files.ts';
import { freshSeed } from '../../common/platform/seed.ts';
import { aboutAction } from '../../common/ui/about.ts';
import { Actions, buildMenuButton, setMenu } from '../../common/ui/actions.ts';
import { buildNotice, once, showUnopened } from '../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../common/ui/drop.ts';
import type { Shell } from '../../common/ui/shell.ts';
import { menuAction, quitAction } from '../../common/ui/standard-actions.ts';
import { column, row, styled } from '../../common/ui/widgets.ts';
import { printable } from '../../common/view/quote.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import {
  applyIntent,
  type Intent,
  type Match,
  type MatchEvent,
  startMatch,
  type Update,
} from '../core/match.ts';
import { loadBoard } from '../platform/load-board.ts';
import { BoardArea } from './board-area.ts';
import { GameKeys } from './game-keys.ts';
import type { OddsPanel } from './odds-panel.ts';
import { TurnPanel } from './turn-panel.ts';
import { buildWinDialog } from './win-dialog.ts';

/** The game's window: turns input into intents, draws the match, and passes its events to the listeners. */
export class GameWindow {
  readonly #window: Gtk.Window;
  readonly #header: Gtk.HeaderBar;
  readonly #area: BoardArea;
  readonly #panel = new TurnPanel();
  readonly #keys = new GameKeys((digit) => this.#apply({ kind: 'cheat', steps: digit }));
  readonly #actions: Actions<'move' | 'help' | 'quit' | 'restart' | 'open' | 'menu' | 'about'>;
  readonly #help = once(async () =>
    this.#shareKeysWith((await import('./help-dialog.ts')).buildHelpDialog(this.#window)),
  );
  readonly #errorDialog = once(() => this.#shareKeysWith(buildNotice(this.#window, '')));
  readonly #chooser = once(async () =>
    (await import('./board-chooser.ts')).buildBoardChooser(this.#window, (file) => this.#open(file)),
  );
  readonly #oddsExpander = new Gtk.Expander({ label: tr('_Odds'), useUnderline: true, focusOnClick: false });
  readonly #odds = once(() => this.#buildOdds());
  /** Each gets every event, once the new state has been drawn. */
  readonly #listeners: readonly ((event: MatchEvent) => void)[] = [
    (event) => this.#area.onEvent(event),
    (event) => this.#panel.onEvent(event),
    (event) => this.#presentWin(event),
  ];
  readonly #dice: Random;
  #match: Match;

  /** Fills a window with a game on a board, whose `name` is shown under the title. */
  constructor(shell: Shell, board: Board, name: string, seed = freshSeed()) {
    const start = startMatch({ board, boardName: name, playerCount: 1 });
    this.#dice = seededRandom(seed);
    this.#match = start.match;
    this.#area = new BoardArea(start.match);
    this.#window = shell.window;
    this.#header = shell.header;
    const menu = buildMenuButton();
    this.#actions = new Actions(this.#window, 'game', {
      move: { label: tr('_Move'), run: () => this.#apply({ kind: 'roll' }) },
      help: { label: tr('_Help'), run: async () => (await this.#help()).present(), keys: ['F1'] },
      quit: quitAction(() => this.#window.destroy()),
      restart: {
        label: tr('_Restart'),
        run: () => this.#apply({ kind: 'restart' }),
        keys: ['<Primary>r'],
      },
      open: {
        label: tr('_Open Board…'),
        run: async () => (await this.#chooser()).present(),
        keys: ['<Primary>o'],
      },
      menu: menuAction(menu),
      about: aboutAction(shell, (dialog) => this.#shareKeysWith(dialog)),
    });
    setMenu(menu, () => this.#actions.menu([['restart', 'open'], ['about']]));
    this.#header.pack_end(menu);
    this.#buildContent();
    this.#keys.listenTo(this.#window);
    acceptDroppedFile(this.#window, (file) => this.#open(file));
    this.#update(start);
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
    const sidebar = column(12, [this.#panel.widget, this.#oddsExpander, buttons]);
    this.#oddsExpander.vexpand = true;
    this.#oddsExpander.connect('notify::expanded', () => this.#showOdds());
    Object.assign(sidebar, { margin: 14, marginStart: 6, hexpand: false });
    this.#window.add(row(0, [this.#area.widget, sidebar]));
    this.#window.set_focus(roll);
  }

  /** Lets the digit keys and the shortcuts work in a dialog, which would otherwise keep them. */
  #shareKeysWith<Dialog extends Gtk.Dialog>(dialog: Dialog): Dialog {
    this.#actions.shareWith(dialog);
    this.#keys.listenTo(dialog);
    return dialog;
  }

  /** Starts a game on a board file; a bad file leaves the present game as it is. */
  #open(file: Gio.File): void {
    const board = loadBoard(file);
    if (board.ok) this.#apply({ kind: 'change-board', board: board.value, boardName: displayName(file) });
    else showUnopened(this.#errorDialog(), file, board.error);
  }

  /** Hands an intent to the match, and shows what comes of it. */
  #apply(intent: Intent): void {
    this.#update(applyIntent(this.#match, intent, this.#dice));
  }

  /** Draws a new state, then passes its events to the listeners. */
  #update({ match, events }: Update): void {
    this.#match = match;
    this.#header.subtitle = printable(match.setup.boardName);
    this.#area.show(match);
    this.#panel.show(match);
    this.#showOdds();
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }

  /** Opens the win dialog when a player wins. */
  #presentWin(event: MatchEvent): void {
    if (event.kind === 'won')
      this.#shareKeysWith(buildWinDialog(this.#window, this.#keys, event.player)).present();
  }

  /** Puts the odds in their expander, the first time that it is opened. */
  async #buildOdds(): Promise<OddsPanel> {
    const { OddsPanel } = await import('./odds-panel.ts');
    const odds = new OddsPanel();
    this.#oddsExpander.add(odds.widget);
    return odds;
  }

  /** Updates the odds, if their expander is open. */
  async #showOdds(): Promise<void> {
    if (this.#oddsExpander.expanded) (await this.#odds()).show(this.#match);
  }
}

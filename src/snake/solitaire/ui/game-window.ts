import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { type Random, seededRandom } from '../../../common/core/random.ts';
import { displayName } from '../../../common/platform/files.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { aboutAction } from '../../../common/ui/about.ts';
import { type Action, Actions, buildMenuButton, setMenu } from '../../../common/ui/actions.ts';
import { buildNotice, once, showNotice } from '../../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { closeWindow, type Shell } from '../../../common/ui/shell.ts';
import { menuAction, quitAction } from '../../../common/ui/standard-actions.ts';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import { KEYS } from '../../../common/view/keys.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import { plainGame } from '../../board/core/game.ts';
import {
  applyIntent,
  type Intent,
  type Match,
  type MatchEvent,
  shownPlayer,
  startMatch,
  type Update,
} from '../../board/core/match.ts';
import { BoardArea } from '../../board/ui/board-area.ts';
import { GameKeys } from '../../board/ui/game-keys.ts';
import { LookAndSound } from '../../board/ui/look-and-sound.ts';
import { TableStyle } from '../../board/ui/table-style.ts';
import type { Cue } from '../../board/view/play/cues.ts';
import type { Standing } from '../core/best-games.ts';
import type { OddsPanel } from './odds-panel.ts';
import { TurnPanel } from './turn-panel.ts';

/** The board celebrates for this long before the win dialog covers it. */
const CELEBRATION_MS = 900;

/** The game's window: turns input into intents, draws the match, and passes its events to the listeners. */
export class GameWindow {
  readonly #window: Gtk.Window;
  readonly #header: Gtk.HeaderBar;
  readonly #area: BoardArea;
  readonly #panel: TurnPanel;
  readonly #style: TableStyle;
  readonly #preferences = new LookAndSound(
    () => this.#showPreferences(),
    (_, notice) => notice !== null && this.#warn(notice),
  );
  readonly #look = this.#preferences.look;
  readonly #keys = new GameKeys((digit) => this.#apply({ kind: 'cheat', steps: digit }));
  readonly #actions: Actions<
    'move' | 'help' | 'quit' | 'restart' | 'open' | 'look' | 'sound' | 'menu' | 'about'
  >;
  readonly #help = once(async () =>
    this.#shareKeysWith(
      (await import('../../board/ui/help-dialog.ts')).buildHelpDialog(
        this.#window,
        this.#look,
        this.#shortcuts(),
      ),
    ),
  );
  readonly #errorDialog = once(() => this.#shareKeysWith(buildNotice(this.#window, '')));
  readonly #chooser = once(async () =>
    (await import('../../board/ui/board-chooser.ts')).buildBoardChooser(
      this.#window,
      (file) => this.#open(file),
      this.#look,
    ),
  );
  readonly #opener = once(
    async () =>
      new (await import('../../import/ui/board-opener.ts')).BoardOpener({
        window: () => this.#window,
        look: this.#look,
        notice: this.#errorDialog,
        boardsOnly: true,
        use: (board, file) =>
          this.#apply({ kind: 'change-board', game: plainGame(board), name: displayName(file) }),
      }),
  );
  readonly #oddsExpander = new Gtk.Expander({ label: tr('_Odds'), useUnderline: true, focusOnClick: false });
  readonly #odds = once(() => this.#buildOdds());
  /** Each gets every event, once the new state has been drawn. */
  readonly #listeners: readonly ((event: MatchEvent) => void)[] = [
    (event) => this.#recordWin(event),
    (event) => this.#area.onEvent(event),
    (event) => this.#panel.onEvent(event),
    (event) => this.#showStart(event),
  ];
  /** Each gets every cue, as the pawn gets there. */
  readonly #cueListeners: readonly ((cue: Cue) => void)[] = [
    (cue) => this.#panel.onCue(cue),
    (cue) => this.#preferences.play(cue, this.#playing.winner !== null),
    (cue) => cue.kind === 'arrived' && this.#showOdds(),
    (cue) => cue.kind === 'arrived' && this.#presentWin(),
  ];
  readonly #dice: Random;
  #match: Match;
  /** The match as of the move that the pawn is making. A move that is cut short arrives after the next is made. */
  #playing: Match;
  /** How the win compares with the best game; null before a win. */
  #standing: Promise<Standing> | null = null;
  #closed = false;

  /** Fills a window with a game on a board, whose `name` is shown under the title. */
  constructor(shell: Shell, board: Board, name: string, seed = freshSeed()) {
    const start = startMatch({ game: plainGame(board), name, playerCount: 1 });
    this.#dice = seededRandom(seed);
    this.#match = start.match;
    this.#playing = start.match;
    this.#area = new BoardArea(start.match);
    this.#area.setLook(this.#look());
    this.#area.onCue((cue) => this.#onCue(cue));
    this.#panel = new TurnPanel(start.match, this.#look, () => this.#apply({ kind: 'roll' }));
    this.#window = shell.window;
    this.#header = shell.header;
    const menu = buildMenuButton();
    this.#actions = new Actions(this.#window, 'game', {
      move: { label: tr('_Move'), run: () => this.#apply({ kind: 'roll' }) },
      help: { label: tr('_Help'), run: async () => (await this.#help()).present(), keys: [KEYS.help] },
      quit: quitAction(() => closeWindow(this.#window)),
      restart: {
        label: tr('_Restart'),
        run: () => this.#apply({ kind: 'restart' }),
        keys: [KEYS.restart],
      },
      open: {
        label: tr('_Open Board…'),
        run: async () => (await this.#chooser()).present(),
        keys: [KEYS.open],
      },
      ...this.#preferences.actions,
      menu: menuAction(menu),
      about: aboutAction(shell, (dialog) => this.#shareKeysWith(dialog)),
    });
    setMenu(menu, () => this.#buildMenu());
    this.#header.pack_end(menu);
    this.#style = new TableStyle(this.#buildContent(), this.#look());
    this.#window.connect('destroy', () => {
      this.#closed = true;
    });
    this.#keys.listenTo(this.#window);
    acceptDroppedFile(this.#window, (file) => this.#open(file));
    this.#update(start);
    this.#window.show_all();
  }

  /** Sets the board beside the panel and the three buttons, and gives Move the focus. */
  #buildContent(): Gtk.Widget {
    const buttons = new Gtk.ButtonBox({ spacing: 6 });
    const roll = styled(this.#actions.button('move'), 'suggested-action');
    roll.focusOnClick = true;
    for (const button of [this.#actions.button('help'), roll, this.#actions.button('quit')]) {
      button.heightRequest = 44;
      buttons.add(button);
    }
    const sidebar = styled(column(8, [this.#panel.widget, this.#oddsExpander, buttons]), 'side-panel');
    this.#oddsExpander.connect('notify::expanded', () => this.#showOdds());
    Object.assign(sidebar, { margin: 10, marginStart: 0, hexpand: false });
    const content = row(0, [this.#area.widget, sidebar]);
    this.#window.add(content);
    roll.grab_focus();
    return content;
  }

  /** Builds the menu, with the looks as radio items. */
  #buildMenu(): Gio.Menu {
    const menu = this.#actions.menu([['restart', 'open'], ['sound'], ['about']]);
    menu.insert_section(1, tr('Look'), this.#preferences.buildLooks(this.#actions));
    return menu;
  }

  /** The help lists the keys of these actions. */
  #shortcuts(): Action[] {
    const { restart, open, look, sound, quit } = this.#actions.table;
    return [restart, open, look, sound, quit];
  }

  /** Shows a change of the look or the sound. */
  #showPreferences(): void {
    this.#preferences.mark(this.#actions);
    this.#area.setLook(this.#look());
    this.#style.setLook(this.#look());
    for (const window of this.#window.application.get_windows()) window.queue_draw();
  }

  /** Tells of trouble with the settings or the best games. */
  #warn(message: string): void {
    if (!this.#closed) showNotice(this.#errorDialog(), tr('Settings and best games'), message);
  }

  /** Lets the digit keys and the shortcuts work in a dialog, which would otherwise keep them. */
  #shareKeysWith<Dialog extends Gtk.Dialog>(dialog: Dialog): Dialog {
    this.#actions.shareWith(dialog);
    this.#keys.listenTo(dialog);
    return dialog;
  }

  /** Starts a game on a board file, or offers its import; a bad file leaves the present game as it is. */
  async #open(file: Gio.File): Promise<void> {
    (await this.#opener()).open(file);
  }

  /** Hands an intent to the match, and shows what comes of it. */
  #apply(intent: Intent): void {
    this.#update(applyIntent(this.#match, intent, this.#dice));
  }

  /** Draws a new state, then passes its events to the listeners. */
  #update({ match, events }: Update): void {
    if (events.length === 0) return;
    this.#match = match;
    this.#header.subtitle = printable(match.setup.name);
    this.#area.show(match);
    this.#panel.show(match);
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }

  /** Shows the odds of a new game, for which no pawn has to arrive. */
  #showStart(event: MatchEvent): void {
    if (event.kind !== 'started') return;
    this.#playing = this.#match;
    this.#showOdds();
  }

  /** Passes a cue to the listeners. */
  #onCue(cue: Cue): void {
    if (cue.kind === 'die') this.#playing = this.#match;
    for (const listener of this.#cueListeners) listener(cue);
  }

  /** Records a win at once, since the player may quit before the pawn has arrived. */
  #recordWin(event: MatchEvent): void {
    if (event.kind === 'moved' && this.#match.winner !== null)
      this.#standing = Promise.all([
        this.#preferences.files(),
        import('../platform/best-games-file.ts'),
      ]).then(([{ store }, { recordWin }]) => recordWin(store, event.player));
  }

  /** Celebrates and opens the win dialog, if the pawn has arrived on the goal. */
  async #presentWin(): Promise<void> {
    if (this.#playing.winner === null || !this.#standing) return;
    const player = shownPlayer(this.#playing);
    const animated = this.#window.get_settings().gtkEnableAnimations;
    this.#area.celebrate();
    for (const name of ['move', 'restart', 'open'] as const) this.#actions.enable(name, false);
    const [standing, { buildWinDialog }] = await Promise.all([this.#standing, import('./win-dialog.ts')]);
    const win = { player, standing, look: this.#look };
    if (animated) await new Promise((resume) => setTimeout(resume, CELEBRATION_MS));
    if (!this.#closed) this.#shareKeysWith(buildWinDialog(this.#window, this.#keys, win)).present();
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
    const match = this.#playing;
    if (this.#oddsExpander.expanded) (await this.#odds()).show(match);
  }
}

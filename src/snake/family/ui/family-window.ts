import type Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { type Random, seededRandom } from '../../../common/core/random.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { saveOnSignal } from '../../../common/platform/signals.ts';
import type { Notify } from '../../../common/store/store.ts';
import { aboutAction } from '../../../common/ui/about.ts';
import { Actions, buildMenuButton, setMenu } from '../../../common/ui/actions.ts';
import { guardClosing } from '../../../common/ui/close-guard.ts';
import { fullScreenAction } from '../../../common/ui/full-screen.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import { menuAction, quitAction } from '../../../common/ui/standard-actions.ts';
import { column } from '../../../common/ui/widgets.ts';
import { KEYS } from '../../../common/view/keys.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { GameKeys } from '../../board/ui/game-keys.ts';
import { LookAndSound } from '../../board/ui/look-and-sound.ts';
import { TableStyle } from '../../board/ui/table-style.ts';
import type { FamilyUpdate } from '../core/events.ts';
import { type FamilySetup, titleOf } from '../core/setup.ts';
import { hasWordsOrPictures } from '../core/shown-game.ts';
import { canTakeBack, type Family } from '../core/state.ts';
import { rematch, startFamily } from '../core/update.ts';
import { FamilyStore } from '../platform/family-store.ts';
import { FamilyDialogs } from './family-dialogs.ts';
import { NewBoards } from './new-boards.ts';
import { PlayPage } from './play-page.ts';
import { ResultsDialog } from './results-dialog.ts';
import { ResumeBar } from './resume-bar.ts';
import { focusedPress, takeClickerKey } from './roll-keys.ts';
import { type SetupOptions, SetupPage } from './setup-page.ts';

/** How the window starts: with a game of a `setup`, or else with the set-up page, which the rest is for. */
export interface FamilyOptions extends Pick<SetupOptions, 'game' | 'preset'> {
  readonly setup?: FamilySetup;
  readonly seed?: number;
}

/** The family game's window: the set-up page and the game by turns, with their actions, dialogs and saving. */
export class FamilyWindow {
  readonly #window: Gtk.Window;
  readonly #header: Gtk.HeaderBar;
  readonly #pages = new Gtk.Box({ expand: true, homogeneous: true });
  readonly #notices = new NoticeBar();
  readonly #resumeBar: ResumeBar;
  /** Shows how the saved files stand. */
  readonly #notify: Notify = (topic, notice) => this.#notices.post(topic, notice);
  readonly #store = new FamilyStore(this.#notify);
  readonly #preferences = new LookAndSound(() => this.#showPreferences(), this.#notify);
  readonly #keys = new GameKeys(
    (digit, repeated) => !repeated && this.#playPage?.enterFace(digit),
    () => Boolean(this.#playPage?.widget.visible) && !this.#family?.question,
  );
  readonly #actions: Actions<
    | 'new'
    | 'saved'
    | 'take-back'
    | 'labels'
    | 'full-screen'
    | 'help'
    | 'quit'
    | 'look'
    | 'sound'
    | 'menu'
    | 'about'
  >;
  readonly #newButton: Gtk.Button;
  readonly #savedButton: Gtk.Button;
  readonly #boards: NewBoards;
  readonly #style: TableStyle;
  readonly #dice: Random;
  readonly #dialogs: FamilyDialogs;
  #results: ResultsDialog | null = null;
  #playPage: PlayPage | null = null;
  #setupPage: Gtk.Widget | null = null;
  /** The game on the play page. */
  #family: Family | null = null;
  #labelsHidden = false;
  #fullScreen = false;

  /** Fills a window, and offers the game that was played last. */
  constructor(shell: Shell, { setup, seed = freshSeed(), ...offered }: FamilyOptions = {}) {
    this.#window = shell.window;
    this.#header = shell.header;
    this.#dice = seededRandom(seed);
    this.#boards = new NewBoards(this.#window, this.#dice, (notice) => this.#notify('board', notice));
    const menu = buildMenuButton();
    this.#actions = new Actions(this.#window, 'family', {
      new: {
        label: tr('_New Game'),
        run: () => this.#setUp({}, this.#store.lastGame()),
        keys: [KEYS.new],
      },
      saved: {
        label: tr('Saved _Games…'),
        run: async () => (await this.#dialogs.savedGames()).present(),
        keys: [KEYS.savedGames],
      },
      'take-back': {
        label: tr('_Take Back'),
        run: () => this.#playPage?.apply({ kind: 'take-back' }),
        keys: [KEYS.undo],
      },
      labels: {
        label: tr('_Labels on the Squares'),
        run: () => this.#hideLabels(!this.#labelsHidden),
        keys: [KEYS.showLabels],
        checked: true,
      },
      help: {
        label: tr('_Help'),
        run: async () => (await this.#dialogs.help()).present(),
        keys: [KEYS.help],
      },
      'full-screen': fullScreenAction(this.#window, (full) => this.#showFullScreen(full)),
      quit: quitAction(guardClosing(this.#window, () => this.#store.retry())),
      ...this.#preferences.actions,
      menu: menuAction(menu),
      about: aboutAction(shell, (dialog) => this.#dialogs.shareKeysWith(dialog)),
    });
    this.#dialogs = this.#buildDialogs();
    this.#resumeBar = new ResumeBar((family) => this.#resume(family));
    saveOnSignal(() => this.#store.retry());
    setMenu(menu, () => this.#buildMenu());
    this.#newButton = this.#actions.button('new');
    this.#header.pack_start(this.#newButton);
    this.#savedButton = this.#actions.button('saved');
    this.#header.pack_start(this.#savedButton);
    this.#header.pack_end(menu);
    this.#header.pack_end(this.#actions.iconButton('help', 'help-browser'));
    this.#header.pack_end(this.#actions.iconButton('full-screen', 'view-fullscreen'));
    this.#window.add(column(0, [this.#notices.widget, this.#resumeBar.widget, this.#pages]));
    this.#style = new TableStyle(this.#pages, this.#preferences.look());
    this.#keys.listenTo(this.#window);
    this.#window.connect(
      'key-press-event',
      (_, key) => this.#playPage?.card.takeKey(key as unknown as Gdk.Event) ?? false,
    );
    takeClickerKey(this.#window, () =>
      this.#playPage?.widget.visible ? () => this.#playPage?.press() : focusedPress(this.#window),
    );
    this.#header.show_all();
    this.#window.get_child()?.show_all();
    const saved = this.#store.lastGame();
    if (setup) {
      this.#start(setup);
      if (saved?.match.winner === null) this.#resumeBar.offer(saved);
    } else this.#setUp(offered, saved);
    this.#window.show();
    if (!setup && !offered.game && saved?.match.winner === null) this.#resumeBar.button.grab_focus();
  }

  /** Builds the menu, with the looks as radio items. */
  #buildMenu(): Gio.Menu {
    const menu = this.#actions.menu([
      ['new', 'saved', 'take-back'],
      ['full-screen', 'labels', 'sound'],
      ['help', 'about', 'quit'],
    ]);
    menu.insert_section(1, tr('Look'), this.#preferences.buildLooks(this.#actions));
    return menu;
  }

  /** Tells the dialogs of the keys and the saved games. Their list leaves out the game that is being played. */
  #buildDialogs(): FamilyDialogs {
    const listed = ['take-back', 'new', 'saved', 'full-screen', 'labels', 'look', 'sound', 'quit'] as const;
    return new FamilyDialogs({
      window: this.#window,
      keys: this.#keys,
      actions: this.#actions,
      look: this.#preferences.look,
      shortcuts: listed.map((name) => this.#actions.table[name]),
      savedGames: {
        games: () => this.#store.savedGames(this.#playPage?.widget.visible ? this.#family : null),
        resume: (family) => this.#resume(family),
        delete: (slot) => {
          const reason = this.#store.delete(slot);
          this.#resumeBar.offer(this.#playPage?.widget.visible ? null : this.#store.lastGame());
          return reason;
        },
      },
    });
  }

  /** Shows a change of the look or the sound. */
  #showPreferences(): void {
    const look = this.#preferences.look();
    this.#preferences.mark(this.#actions);
    this.#playPage?.area.setLook(look);
    this.#style.setLook(look);
    for (const window of this.#window.application.get_windows()) window.queue_draw();
  }

  /** Follows the window into full screen and out. The menu has no button to open from there. */
  #showFullScreen(full: boolean): void {
    this.#fullScreen = full;
    this.#actions.enable('menu', !full);
    this.#playPage?.setFullScreen(full);
  }

  /** Shows one page in place of the other. */
  #turnTo(page: Gtk.Widget): void {
    const playing = page === this.#playPage?.widget;
    for (const other of this.#pages.get_children()) other.visible = other === page;
    if (!page.get_parent()) {
      this.#pages.add(page);
      page.show_all();
    }
    this.#boards.cancel();
    this.#newButton.visible = playing;
    this.#savedButton.visible = !playing;
    this.#actions.enable('new', playing);
  }

  /** Goes to the set-up page, and offers a saved game above it. The page keeps its choices from one visit to the next. */
  #setUp(options: Pick<SetupOptions, 'game' | 'preset'>, saved: Family | null): void {
    this.#playPage?.pause();
    this.#results?.dialog.hide();
    this.#actions.enable('take-back', false);
    this.#actions.enable('labels', false);
    this.#header.subtitle = '';
    this.#dialogs.setGame(null);
    this.#setupPage ??= new SetupPage({
      ...options,
      lastSetup: this.#family?.setup ?? this.#store.lastSetup(),
      look: this.#preferences.look,
      warn: (warning) => this.#notify('words', warning),
      onStart: (setup) => {
        this.#store.rememberSetup(setup);
        this.#start(setup);
      },
    }).widget;
    this.#turnTo(this.#setupPage);
    this.#resumeBar.offer(saved);
  }

  /** Starts a new game. The copy of the set-up gives it a save of its own. */
  #start(setup: FamilySetup): void {
    void this.#boards.next(setup, (game) => this.#play(startFamily({ ...setup, game })));
  }

  /** Starts the next game of the same players. */
  #rematch(): void {
    const family = this.#family;
    if (family) void this.#boards.next(family.setup, (game) => this.#play(rematch(family, game)));
  }

  /** Goes on with a saved game, in place of any that is being played. */
  #resume(family: Family): void {
    this.#playPage?.pause();
    this.#play({ family, events: [] });
  }

  /** Goes to the play page with a game, new or saved. */
  #play(update: FamilyUpdate): void {
    this.#playPage ??= new PlayPage(update.family, {
      preferences: this.#preferences,
      dice: this.#dice,
      buttons: {
        takeBack: this.#actions.iconButton('take-back', 'edit-undo'),
        leaveFullScreen: this.#actions.iconButton('full-screen', 'view-restore'),
      },
      changed: (family) => this.#onChange(family),
      showResults: (family) => this.#showResults(family),
    });
    this.#header.subtitle = printable(titleOf(update.family.setup));
    this.#dialogs.setGame(update.family.setup);
    this.#turnTo(this.#playPage.widget);
    this.#actions.enable('labels', hasWordsOrPictures(update.family.setup.game));
    this.#playPage.setFullScreen(this.#fullScreen);
    this.#playPage.open(update);
  }

  /** Hides the squares' words and pictures, or shows them. */
  #hideLabels(hidden: boolean): void {
    this.#labelsHidden = hidden;
    this.#actions.mark('labels', !hidden);
    this.#playPage?.showLabels(!hidden);
  }

  /** Saves a new state, and takes away what it has outdated. */
  #onChange(family: Family): void {
    this.#family = family;
    this.#store.save(family);
    this.#actions.enable('take-back', canTakeBack(family));
    this.#resumeBar.offer(null);
    this.#results?.dialog.hide();
  }

  /** Opens the dialog for a game that has been won. */
  #showResults(family: Family): void {
    if (!this.#results) {
      this.#results = new ResultsDialog(this.#window, this.#keys, this.#preferences.look, {
        newGame: this.#actions.table.new.run,
        playOn: () => this.#playPage?.apply({ kind: 'play-on' }),
        rematch: () => this.#rematch(),
      });
      this.#dialogs.shareKeysWith(this.#results.dialog);
    }
    this.#results.present(family);
  }
}

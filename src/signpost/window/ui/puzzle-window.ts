import GLib from 'gi://GLib';
import { seededRandom } from '../../../common/core/random.ts';
import { finish, type Task } from '../../../common/core/task.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { saveOnSignal } from '../../../common/platform/signals.ts';
import type { Slot } from '../../../common/store/game-folder.ts';
import { Settings } from '../../../common/store/settings.ts';
import { type Notify, Store } from '../../../common/store/store.ts';
import { buildMenuButton } from '../../../common/ui/actions.ts';
import { guardClosing } from '../../../common/ui/close-guard.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import { tr } from '../../../common/view/translate.ts';
import { changesPosition } from '../../play/core/events.ts';
import { needsTools } from '../../play/core/tools.ts';
import { isWon } from '../../play/core/win.ts';
import { BoardArea } from '../../play/ui/board-area.ts';
import { connectBoardInput } from '../../play/ui/board-input.ts';
import { Controller } from '../../play/ui/controller.ts';
import { runAdvice } from '../../play/ui/run-advice.ts';
import { freshRecord, type GameRecord } from '../../puzzle/core/formats/record.ts';
import { areaOf } from '../../puzzle/core/grid.ts';
import type { FirstGame } from '../../puzzle/platform/load-puzzles.ts';
import { describeLeftOut } from '../../puzzle/view/play-wording.ts';
import { type GeneratorOptions, generate } from '../../solver/core/generator/generate.ts';
import { nearestSizeWithLevel } from '../../solver/core/generator/sizes.ts';
import { AutosavedGame } from '../platform/autosaved-game.ts';
import { GameStore } from '../platform/game-store.ts';
import { NEW_GAME_SETTINGS } from '../platform/new-game-settings.ts';
import { WINDOW_SETTINGS } from '../platform/window-settings.ts';
import type { PuzzleActions } from './action-names.ts';
import type { PlayController } from './play-controller.ts';
import {
  keepResults,
  labelNamedSquares,
  showInPanel,
  showOnBoard,
  warnOfOtherLinks,
  warnUnlessUnique,
} from './play-listeners.ts';
import { Preferences } from './preferences.ts';
import { addPuzzleActions, offerActions } from './puzzle-actions.ts';
import { fillMenu } from './puzzle-menu.ts';
import { RecentMenu } from './recent-menu.ts';
import type { ResultsDisplay } from './results-display.ts';
import { SidePanel } from './side-panel.ts';
import { offerToday } from './today-offer.ts';
import { fillWindow } from './window-content.ts';

/** A first puzzle of up to this many squares that needs no trials is made before the first frame. Any other replaces a small one when it is ready. */
const QUICK_AREA = 49;

/** Generates a game from a fresh seed. */
function* newRecord(options: GeneratorOptions): Task<GameRecord> {
  const { puzzle, level } = yield* generate(options, seededRandom(freshSeed()));
  return freshRecord(puzzle, level);
}

/** Puts the window together, and decides which game is in it. */
export class PuzzleWindow {
  readonly #shell: Shell;
  readonly #notices = new NoticeBar();
  readonly #panel: SidePanel = new SidePanel((name) => this.#actions.button(name));
  /** Shows how the saved files stand. */
  readonly #notify: Notify = (topic, notice) => {
    if (!this.#closing) this.#notices.post(topic, notice);
  };
  readonly #settingsStore = new Store(this.#notify, (reason) =>
    tr('Your settings are not being saved ({reason}).', { reason }),
  );
  readonly #store = new GameStore(this.#notify);
  readonly #newGameSettings = new Settings(this.#settingsStore, NEW_GAME_SETTINGS);
  readonly #preferences: Preferences;
  readonly #controller: PlayController;
  readonly #area: BoardArea;
  readonly #actions: PuzzleActions;
  #results: ResultsDisplay | undefined;
  #closing = false;
  /** While the lesson is on offer, the clock waits for the player to begin. */
  #waiting: boolean;

  /** Fills a window with the game asked for, or else the last one, or else a new one. */
  constructor(shell: Shell, asked: FirstGame | null) {
    const { window } = shell;
    this.#shell = shell;
    const preferences = new Preferences(window, new Settings(this.#settingsStore, WINDOW_SETTINGS));
    this.#preferences = preferences;
    const last = asked ? this.#store.ownGameOf(asked.record) : this.#store.last();
    const chosen = asked || last ? NEW_GAME_SETTINGS.defaults : this.#newGameSettings.read();
    const options = { ...chosen, ...nearestSizeWithLevel(chosen) };
    const quick = areaOf(options) <= QUICK_AREA && ['easy', 'medium'].includes(options.level);
    const game = this.#load(
      last?.save ?? asked?.record ?? finish(newRecord(quick ? options : NEW_GAME_SETTINGS.defaults)),
      last?.slot,
    );

    const controller = new Controller(game);
    const area = new BoardArea(controller.scene, game.play.marks);
    this.#controller = controller;
    this.#area = area;
    this.#waiting = preferences.values.offerLesson && !game.play.canUndo;
    const dialogs = new LatePart(window, async () =>
      (await import('./puzzle-dialogs.ts')).puzzleDialogs(window, {
        controller,
        panel: this.#panel,
        actions: this.#actions,
        results: await loadResults(),
        start: ({ record, leftOut }) => {
          this.#switchTo(record);
          this.#noteLeftOut(leftOut);
        },
        generate: (choices) => this.#generate(choices),
      }),
    );
    const parts = { controller, panel: this.#panel, notices: this.#notices, preferences, games: this.#store };
    /** Loads what grades puzzles and records wins. */
    const loadResults = async (): Promise<ResultsDisplay> => {
      const loaded = await import('./results-display.ts');
      this.#results ??= new loaded.ResultsDisplay(shell, parts);
      return this.#results;
    };
    const results = new LatePart(window, loadResults);
    const daily = new LatePart(window, async () =>
      (await import('./daily-parts.ts')).dailyParts(window, {
        ...parts,
        results: await loadResults(),
        start: (record, slot) => this.#switchTo(record, slot),
      }),
    );
    const lesson = new LatePart(window, () => import('../../lesson/index.ts'));
    const editor = new LatePart(window, () => import('../../editor/index.ts'));
    const paper = new LatePart(window, async () =>
      (await import('./paper-parts.ts')).paperParts(window, controller, await loadResults()),
    );
    const menu = buildMenuButton();
    this.#actions = addPuzzleActions(shell, {
      controller,
      area,
      dialogs,
      daily,
      preferences,
      menu,
      quit: guardClosing(window, () => {
        controller.game.saveNow();
        return this.#store.retry((save) => save.moves.length > 0 && !isWon(save));
      }),
      lastChoices: () => this.#newGameSettings.read(),
      showSettings: () => this.#showSettings(),
      showFullScreen: (full) => {
        this.#actions.enable('menu', !full);
        this.#panel.showFullScreen(full);
      },
      takePencil: (inHand) => {
        this.#holdPencil(inHand);
        this.#panel.say(
          inHand ? tr('Pencil in hand: join two squares to rule their link out.') : tr('Pencil put down.'),
        );
      },
      make: () => editor.use(({ openEditor }) => openEditor(window.application)),
      learn: () => lesson.use(({ openLesson }) => openLesson(window, () => this.#endOffer())),
      paper,
    });
    connectBoardInput(area, controller);
    acceptDroppedFile(
      window,
      (file) => dialogs.use(({ importExport }) => importExport.open(file)),
      (text) => dialogs.use(({ importExport }) => importExport.openDropped(text)),
    );
    const recent = new RecentMenu(window, ({ save, slot }) => this.#switchTo(save, slot));
    fillMenu(menu, this.#actions, recent, () => this.#store.recent(controller.game.slot));
    this.#panel.addButtons(this.#waiting, this.#actions);
    fillWindow(shell, { ...parts, actions: this.#actions, area, menu });
    this.#watchWindow();
    this.#addListeners();
    keepResults(controller, results);
    this.#showSettings();
    controller.start(game);
    this.#noteLeftOut(asked?.leftOut ?? 0);
    if (!quick) this.#generate(options);
    if (!asked) offerToday(parts, this.#notify, this.#actions.table.today.run);
    window.show_all();
  }

  /** Connects all that follows the game's events. */
  #addListeners(): void {
    const controller = this.#controller;
    runAdvice(controller, this.#area, this.#panel);
    showOnBoard(controller, this.#area);
    controller.listen((event) => {
      if (event.kind === 'started') this.#holdPencil(false);
      if (event.kind === 'solved' && event.won) this.#endOffer();
      if (event.kind !== 'started' && changesPosition(event)) this.#begin();
      if (changesPosition(event) || event.kind === 'paused' || event.kind === 'resumed')
        this.#updateClockAndActions();
    });
    controller.listen((event) => controller.game.saveAfter(event));
    showInPanel(controller, this.#panel, this.#preferences);
    labelNamedSquares(controller, this.#area, this.#panel, this.#notices);
    warnUnlessUnique(controller, this.#notices);
    warnOfOtherLinks(controller, this.#notices);
  }

  /** Pauses the clock while the window lacks the focus, and saves when it closes or a signal ends the program. */
  #watchWindow(): void {
    const { window } = this.#shell;
    window.connect('notify::is-active', () => {
      if (this.#closing) return;
      this.#updateClockAndActions();
      if (!window.isActive) this.#controller.game.saveTime();
    });
    window.connect('unmap', () => {
      this.#closing = true;
      this.#saveAll();
    });
    window.connect(
      'destroy',
      saveOnSignal(() => this.#saveAll()),
    );
  }

  /** Saves the game, the window's size and any win that waits for its level, as the program ends. */
  #saveAll(): void {
    this.#controller.game.stopAndSave();
    this.#preferences.saveSize();
    this.#settingsStore.retry();
    this.#results?.finish();
  }

  /** Makes the panel and the board follow the settings. */
  #showSettings(): void {
    const { clock, clashMarks } = this.#preferences.values;
    this.#panel.showClock(clock);
    this.#area.showClashes(clashMarks);
  }

  /** Takes the pencil up or puts it down. While it is in hand, its button shows on any board. */
  #holdPencil(inHand: boolean): void {
    this.#controller.pencilInHand = inHand;
    this.#actions.mark('pencil', inHand);
    this.#panel.showTools(inHand || needsTools(this.#controller.play));
  }

  /** Lets the clock run, and keeps later starts from offering the lesson. */
  #begin(): void {
    this.#waiting = false;
    if (this.#preferences.values.offerLesson) this.#preferences.change({ offerLesson: false });
  }

  /** Takes the lesson's button out of the panel, for a player who has finished the lesson or won. */
  #endOffer(): void {
    this.#begin();
    this.#panel.showOffer(false);
  }

  /** Makes a record playable, in the file that it came from or in a new one. */
  #load(record: GameRecord, slot = this.#store.newSlot()): AutosavedGame {
    return new AutosavedGame(record, this.#store, slot, (seconds) => this.#panel.showTime(seconds));
  }

  /** Saves the game in play, and starts another. */
  #switchTo(record: GameRecord, slot?: Slot): void {
    this.#panel.generating.cancel();
    this.#noteLeftOut(0);
    this.#controller.game.stopAndSave();
    const saved = slot ? { save: record, slot } : this.#store.ownGameOf(record);
    if (saved) saved.slot.usedAt = GLib.get_real_time();
    this.#controller.start(this.#load(saved?.save ?? record, saved?.slot));
    this.#area.canvas.grab_focus();
  }

  /** Says how many more puzzles the opened text holds, or for 0 takes that notice away. */
  #noteLeftOut(count: number): void {
    this.#notices.post('left-out', count > 0 ? describeLeftOut(count) : null);
  }

  /** Makes a new puzzle while the present game goes on, and remembers the choices. */
  #generate(options: GeneratorOptions): void {
    this.#newGameSettings.update(options);
    this.#panel.generating.run(tr('Making a puzzle…'), newRecord(options), (record) =>
      this.#switchTo(record),
    );
  }

  /** Runs the clock and offers each action only while that makes sense. */
  #updateClockAndActions(): void {
    const { game, play } = this.#controller;
    game.clock.run(this.#shell.window.isActive && !play.solved && !play.paused && !this.#waiting);
    offerActions(this.#actions, play);
  }
}

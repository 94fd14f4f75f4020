import { once } from '../../../common/ui/dialogs.ts';
import type { NoticeBar } from '../../../common/ui/notice-bar.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import {
  describeRecord,
  describeUntimedRecord,
  RecordStore,
  Results,
  type Standing,
  today,
  WeekStrip,
} from '../../daily/index.ts';
import type { Play } from '../../play/core/play.ts';
import { describeKind } from '../../puzzle/view/play-wording.ts';
import type { GameStore } from '../platform/game-store.ts';
import { Grader } from './grader.ts';
import type { PlayController } from './play-controller.ts';
import type { Preferences } from './preferences.ts';
import type { SidePanel } from './side-panel.ts';

/** The parts of the window that results show in. */
interface Parts {
  readonly controller: PlayController;
  readonly panel: SidePanel;
  readonly notices: NoticeBar;
  readonly preferences: Preferences;
  readonly games: GameStore;
}

/** Shows the level of the game in the window, adds its win to the records under that level, and shows the week. */
export class ResultsDisplay {
  readonly store: RecordStore;
  readonly grader = new Grader();
  readonly #results = new Results<Play>(this.grader, (win) => {
    const record = this.store.add(win);
    if (win.daily) this.showWeek();
    return record;
  });
  readonly #week = once(() => {
    const week = new WeekStrip();
    this.#parts.panel.weekSlot.add(week.widget);
    return week;
  });
  readonly #shell: Shell;
  readonly #parts: Parts;
  #closed = false;

  /** When another game starts, grading goes on only for a win. */
  constructor(shell: Shell, parts: Parts) {
    this.#shell = shell;
    this.#parts = parts;
    this.store = new RecordStore((topic, notice) => parts.notices.post(topic, notice));
    parts.controller.listen(({ kind }) => kind === 'started' && this.#results.gradeOnlyWins());
    // The date or the records may have changed while the player was elsewhere.
    shell.window.connect('notify::is-active', () => shell.window.isActive && this.showWeek());
  }

  /** Records each win that still waits for its level or could not be written, as the program ends. */
  finish(): void {
    this.#closed = true;
    this.#results.gradeOnlyWins();
    this.grader.finish();
    this.store.retry();
  }

  /** Grades the game in the window, and puts its level under the title. */
  showLevel(): void {
    const { play } = this.#parts.controller;
    this.grader.withLevel(play, (level) => {
      if (this.#isShown(play)) this.#shell.header.subtitle = describeKind({ ...play, level });
    });
  }

  /** Records a win. The store knows a puzzle that was won before, so Undo and the same link again add nothing. */
  addWin(play: Play, seconds: number): void {
    const { panel, preferences } = this.#parts;
    this.#results.addWin(play, seconds, (record) => {
      const describe = preferences.values.clock ? describeRecord : describeUntimedRecord;
      if (this.#isShown(play) && play.won) panel.showRecord(describe(record));
    });
    this.showWeek();
    if (this.#isShown(play)) this.#week().announce();
  }

  /** Reads how the dailies stand. The game in the window counts, though it may not be saved yet. */
  standing(): Standing {
    const { controller, games } = this.#parts;
    const { daily, canUndo, won } = controller.play;
    const begun = new Set([...games.begunDays(), ...(daily && canUndo && !won ? [daily] : [])]);
    return { today: today(), solved: this.store.solvedDays(), begun };
  }

  /** Puts the streak and the week on the Solved card, if that is in sight. */
  showWeek(): void {
    if (!this.#closed && this.#parts.controller.play.won) this.#week().show(this.standing());
  }

  /** Tells whether a game is still on the screen. */
  #isShown(play: Play): boolean {
    return !this.#closed && play === this.#parts.controller.play;
  }
}

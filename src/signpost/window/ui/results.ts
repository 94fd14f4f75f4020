import type { NoticeBar } from '../../../common/ui/notice-bar.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import { tr } from '../../../common/view/translate.ts';
import type { NewRecord } from '../../daily/index.ts';
import { describeRecord, RecordStore } from '../../daily/index.ts';
import type { Play } from '../../play/core/play.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import { describeKind } from '../../puzzle/view/play-wording.ts';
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
}

/** Shows the level of the game in the window, and adds its win to the records under that level. */
export class Results {
  readonly store: RecordStore;
  readonly grader = new Grader();
  /** The games whose win waits for its level. */
  readonly #won = new Set<Play>();
  readonly #shell: Shell;
  readonly #parts: Parts;
  #closed = false;

  /** When another game starts, grading goes on only for a win. */
  constructor(shell: Shell, parts: Parts) {
    this.#shell = shell;
    this.#parts = parts;
    this.store = new RecordStore((topic, notice) => parts.notices.post(topic, notice));
    parts.controller.listen(({ kind }) => kind === 'started' && this.grader.keepOnly(this.#won));
  }

  /** Records each win that still waits for its level or could not be written, as the program ends. */
  finish(): void {
    this.#closed = true;
    this.grader.keepOnly(this.#won);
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
    const { puzzle, help, daily = null } = play;
    const { width, height } = puzzle;
    const helped = help.hints + help.checks + help.solves > 0;
    this.#won.add(play);
    this.grader.withLevel(play, (level) => {
      this.#won.delete(play);
      const record = this.store.add({ id: formatId(puzzle), width, height, level, seconds, helped, daily });
      if (record && this.#isShown(play) && play.won) this.#showRecord(record);
    });
  }

  /** Tells whether a game is still on the screen. */
  #isShown(play: Play): boolean {
    return !this.#closed && play === this.#parts.controller.play;
  }

  /** Says on the Solved card that a win is a record, with no time for a player who hides the clock. */
  #showRecord(record: NewRecord): void {
    const { panel, preferences } = this.#parts;
    if (preferences.values.clock) panel.showRecord(describeRecord(record));
    else if (record.previous !== null && !record.win.helped) panel.showRecord(tr('A new record!'));
  }
}

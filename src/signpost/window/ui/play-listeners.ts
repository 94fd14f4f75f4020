import GLib from 'gi://GLib';
import { Background } from '../../../common/platform/background.ts';
import type { LatePart } from '../../../common/ui/late-part.ts';
import type { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import { changesPosition } from '../../play/core/events.ts';
import type { BoardArea } from '../../play/ui/board-area.ts';
import { describeEvent } from '../../play/view/event-wording.ts';
import { findLayoutFault } from '../../puzzle/core/puzzle.ts';
import { describeUnsolvable, describeWin } from '../../puzzle/view/play-wording.ts';
import type { PlayController } from './play-controller.ts';
import type { Preferences } from './preferences.ts';
import type { ResultsDisplay } from './results-display.ts';
import type { SidePanel } from './side-panel.ts';

/** The most microseconds spent, unasked, on counting a puzzle's solutions. */
const COUNTING_TIME = 10_000_000;

/** Keeps the board up to date, at the game's zoom, scrolls to the cursor, and animates a solved puzzle. */
export function showOnBoard(controller: PlayController, area: BoardArea): void {
  controller.listen(({ kind }) => {
    area.show(controller.scene, controller.play.marks);
    if (kind === 'started') area.zoomTo(controller.game.zoom);
    if (kind === 'stepped' || kind === 'hinted') area.revealCursor();
    if (kind === 'solved') area.celebrate();
  });
}

/** Keeps the side panel up to date, and announces each event that has words. */
export function showInPanel(controller: PlayController, panel: SidePanel, preferences: Preferences): void {
  controller.listen((event) => {
    const { game, play, scene } = controller;
    const { clock, clashMarks } = preferences.values;
    const won = changesPosition(event) && play.won;
    if (changesPosition(event)) {
      panel.showTime(game.clock.seconds);
      panel.showProgress(scene, won ? describeWin(clock ? game.clock.seconds : null, play.help) : null);
    }
    if (['started', 'paused', 'resumed'].includes(event.kind)) panel.showPaused(play.paused);
    if (won) return panel.say('');
    const message = describeEvent(event, clashMarks ? scene : { ...scene, clashes: new Set() });
    if (message) panel.say(message.text, message);
  });
}

/** Labels the board's rows and columns while the panel or a notice names one. */
export function labelNamedSquares(
  controller: PlayController,
  area: BoardArea,
  panel: SidePanel,
  notices: NoticeBar,
): void {
  /** Follows the words in sight. The puzzle's notice names a square if the fault is in its layout. */
  const update = (): void =>
    area.showCoordinates(
      panel.namesSquare || (notices.has('puzzle') && findLayoutFault(controller.play.puzzle) !== null),
    );
  panel.onChange = update;
  notices.onChange = update;
}

/** Has each win recorded, and after the first picture has a puzzle graded that came without a sure level. */
export function keepResults(controller: PlayController, results: LatePart<ResultsDisplay>): void {
  controller.listen((event) => {
    const { play, game } = controller;
    if (event.kind === 'solved' && event.won) results.use((part) => part.addWin(play, game.clock.seconds));
    if (['started', 'undone', 'redone'].includes(event.kind) && play.won)
      results.use((part) => part.showWeek());
    if (event.kind !== 'started' || !play.needsGrading) return;
    GLib.idle_add(GLib.PRIORITY_DEFAULT_IDLE, () => {
      results.use((part) => part.showLevel());
      return GLib.SOURCE_REMOVE;
    });
  });
}

/** Warns when a game from Tatham's program opens with clashing numbers, which that program links by other rules. */
export function warnOfOtherLinks(controller: PlayController, notices: NoticeBar): void {
  controller.listen((event) => {
    if (event.kind !== 'started') return;
    const { game, scene } = controller;
    const differs = scene.clashes.size > 0 && game.snapshot.moves.some(({ kind }) => kind === 'force');
    notices.post(
      'links',
      differs
        ? tr("Some numbers in this game clash, so its links may differ from those in Tatham's program.")
        : null,
    );
  });
}

/** Counts the solutions of each puzzle in the background, and warns unless there is exactly one. */
export function warnUnlessUnique(controller: PlayController, notices: NoticeBar): void {
  const background = new Background();
  /** Shows a warning in place of the last, or for null takes it away. */
  const warn = (warning: string | null): void => notices.post('puzzle', warning);
  notices.widget.connect('destroy', () => background.cancel());
  controller.listen((event) => {
    if (event.kind !== 'started') return;
    const { play } = controller;
    const deadline = GLib.get_monotonic_time() + COUNTING_TIME;
    warn(null);
    background.run(
      play.countSolutions(),
      ({ kind }) => {
        if (kind === 'none') {
          warn(describeUnsolvable(play.puzzle));
          // A check of such a puzzle shows the squares to blame, and counts as no help.
          controller.send({ kind: 'check' });
        }
        if (kind === 'multiple') warn(tr('This puzzle has several solutions. Any complete chain wins.'));
      },
      () => {
        if (GLib.get_monotonic_time() < deadline) return;
        background.cancel();
        warn(tr('It is not known whether this puzzle has exactly one solution.'));
      },
    );
  });
}

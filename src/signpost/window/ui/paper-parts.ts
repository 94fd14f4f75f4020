import type Gtk from 'gi://Gtk?version=3.0';
import { once } from '../../../common/ui/dialogs.ts';
import { BookletDialog, CodeDialog, PrintDialog } from '../../paper/index.ts';
import type { PlayController } from './play-controller.ts';
import type { ResultsDisplay } from './results-display.ts';

/** What the window loads when it first prints, or shows a QR code. */
export type PaperParts = Readonly<Record<'print' | 'booklet' | 'showCode', () => void>>;

/** Each dialog is built on first use. Those that show the puzzle stay shut if a pause began while they loaded. */
export function paperParts(
  window: Gtk.Window,
  controller: PlayController,
  { grader }: ResultsDisplay,
): PaperParts {
  const print = once(
    () =>
      new PrintDialog(window, () => ({
        play: controller.play,
        level: grader.levelOf(controller.play) ?? null,
      })),
  );
  const booklet = once(() => new BookletDialog(window));
  const code = once(() => new CodeDialog(window));
  return {
    print: () => !controller.play.paused && print().present(),
    booklet: () => booklet().present(),
    showCode: () => !controller.play.paused && code().present(controller.play.puzzle),
  };
}

import type Gtk from 'gi://Gtk?version=3.0';
import { once } from '../../../common/ui/dialogs.ts';
import type { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import { changesPosition } from '../core/events.ts';
import type { BoardArea } from './board-area.ts';
import type { AdviceController } from './board-input.ts';

/** Where advice shows beside the board: the bar of its work, and the place for its card. */
interface AdvicePanel {
  readonly advising: WorkBar;
  readonly adviceSlot: Gtk.Box;
}

/** Works out advice without freezing the window, and stops when the position changes. Its code loads on first use. */
export function runAdvice(controller: AdviceController, area: BoardArea, panel: AdvicePanel): void {
  const load = once(async () => {
    const [reasoning, { showAdvice }] = await Promise.all([
      import('../../hints/core/reasoning.ts'),
      import('./hint-listener.ts'),
    ]);
    if (!closed) showAdvice(controller, area, panel.adviceSlot);
    return reasoning;
  });
  let closed = false;
  panel.adviceSlot.connect('destroy', () => {
    closed = true;
  });
  controller.listen(async (event) => {
    if (changesPosition(event) || event.kind === 'paused') panel.advising.cancel();
    if (event.kind !== 'thinking') return;
    const { play } = controller;
    const reasoning = await load();
    if (!closed && play === controller.play)
      panel.advising.run(tr('Thinking…'), event.start(reasoning), (events) => controller.publish(events));
  });
}

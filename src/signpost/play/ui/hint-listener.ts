import type Gtk from 'gi://Gtk?version=3.0';
import { Animation } from '../../../common/ui/animation.ts';
import { tr } from '../../../common/view/translate.ts';
import { type AdviceMarks, NO_ADVICE_MARKS } from '../../hints/core/advice-marks.ts';
import { HintCard } from '../../hints/ui/hint-card.ts';
import { paintHint } from '../../hints/view/hint-art.ts';
import { explainAdvice } from '../../hints/view/hint-explanation.ts';
import type { BoardArea } from './board-area.ts';
import type { AdviceController } from './board-input.ts';

/** The time between one forced link of a trial and the next, as it plays. */
const STEP_MS = 500;

/** Shows all advice on the board, and on a card in `slot`, which is hidden while there is none. */
export function showAdvice(controller: AdviceController, area: BoardArea, slot: Gtk.Box): void {
  const card = new HintCard((by) => controller.send({ kind: 'turn-page', by }));
  const trial = new Animation(area.canvas);
  slot.add(card.widget);

  let shown: AdviceMarks = NO_ADVICE_MARKS;
  controller.listen(() => {
    const { scene, play } = controller;
    const { marks } = play;
    const same = marks.hint === shown.hint && marks.check === shown.check && marks.blame === shown.blame;
    if (same && marks.page === shown.page) return;
    shown = marks;
    const explanation = explainAdvice(scene, shown);
    slot.visible = explanation !== null;
    trial.stop();
    if (!explanation) return area.showAdvice(null);
    const { picture, title, paged, spoken, next } = explanation;
    if (!same && picture.forced > 0) trial.play((picture.forced + 1) * STEP_MS);
    area.showAdvice((cr, layout, palette) =>
      paintHint(cr, scene, layout, picture, palette, trial.elapsed / STEP_MS),
    );
    // If they do not all fit, the last ones stay in sight.
    for (const square of [...picture.lit, ...picture.rings.keys()]) area.reveal(square);
    card.show(explanation);
    const keys = paged ? tr('Comma and full stop step through it.') : '';
    card.speak(same ? `${title}. ${spoken}` : [`${title}.`, spoken, keys, next].filter(Boolean).join(' '));
  });
}

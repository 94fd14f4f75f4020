import type Gtk from 'gi://Gtk?version=3.0';
import { Animation } from '../../../common/ui/animation.ts';
import { tr } from '../../../common/view/translate.ts';
import { type AdviceMarks, NO_ADVICE_MARKS } from '../../hints/core/advice-marks.ts';
import { HintCard } from '../../hints/ui/hint-card.ts';
import { paintHint } from '../../hints/view/hint-art.ts';
import { explainAdvice } from '../../hints/view/hint-explanation.ts';
import type { BoardArea } from '../../play/ui/board-area.ts';
import type { PlayController } from './play-controller.ts';

/** The time between one forced link of a trial and the next, as it plays. */
const STEP_MS = 550;

/** Shows each hint and check on the board, and on a card in `slot`, which is hidden while there is none. */
export function showAdvice(controller: PlayController, area: BoardArea, slot: Gtk.Box): void {
  const card = new HintCard((by) => controller.send({ kind: 'turn-page', by }));
  const trial = new Animation(area.canvas);
  slot.add(card.widget);

  let shown: AdviceMarks = NO_ADVICE_MARKS;
  controller.listen(() => {
    const { scene, play } = controller;
    const { hint, check } = play.marks;
    if (hint === shown.hint && check === shown.check) return;
    const turned = hint?.step === 'why' && shown.hint?.step === 'why' && hint.hint === shown.hint.hint;
    shown = play.marks;
    const explanation = explainAdvice(scene, shown);
    slot.visible = explanation !== null;
    trial.stop();
    if (!explanation) return area.showAdvice(null);
    const { picture, title, page, spoken, next } = explanation;
    if (!turned && hint?.page === 0 && picture.steps.size > 0) trial.play((picture.steps.size + 1) * STEP_MS);
    area.showAdvice((cr, layout, palette) =>
      paintHint(cr, scene, layout, picture, palette, trial.elapsed / STEP_MS),
    );
    // If they do not all fit, the last ones stay in sight.
    for (const square of [...picture.lit, ...picture.ringed, ...picture.deadEnds]) area.reveal(square);
    card.show(explanation);
    const keys = page === null ? '' : tr('Comma and full stop step through it.');
    card.speak(turned ? `${page}. ${spoken}` : [`${title}.`, spoken, keys, next].filter(Boolean).join(' '));
  });
}

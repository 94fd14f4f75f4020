import type Gtk from 'gi://Gtk?version=3.0';
import { Animation } from '../../common/ui/animation.ts';
import type { PlayEvent } from '../core/play/events.ts';
import { paintHint } from '../view/hint-art.ts';
import { explainAdvice } from '../view/hint-explanation.ts';
import type { BoardArea } from './board-area.ts';
import { HintCard } from './hint-card.ts';
import type { PlayController } from './play-controller.ts';

/** The time between one forced link of a trial and the next, as it plays. */
const STEP_MS = 550;

/** Shows each hint and check on the board, and on a card in `slot`, which is hidden while there is none. */
export function showAdvice(controller: PlayController, area: BoardArea, slot: Gtk.Box): void {
  const card = new HintCard((by) => controller.send({ kind: 'turn-page', by }));
  const trial = new Animation(area.canvas);
  slot.add(card.widget);

  controller.listen(({ kind }: PlayEvent) => {
    const explanation = explainAdvice(controller.scene, controller.play.marks);
    slot.visible = explanation !== null;
    if (!explanation || kind === 'page-turned') trial.stop();
    if (!explanation) return area.showAdvice(null);
    const { picture, title, spoken, next } = explanation;
    if (kind === 'explained' && picture.steps.size > 0) trial.play((picture.steps.size + 1) * STEP_MS);
    area.showAdvice((cr, layout, palette) =>
      paintHint(cr, layout, picture, palette, trial.elapsed / STEP_MS),
    );
    card.show(explanation);
    if (kind === 'page-turned') card.speak(spoken);
    else if (kind === 'hinted' || kind === 'explained' || kind === 'checked')
      card.speak(`${title}. ${spoken} ${next}`.trim());
  });
}

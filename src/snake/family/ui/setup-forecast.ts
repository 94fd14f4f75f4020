import Gtk from 'gi://Gtk?version=3.0';
import { Background } from '../../../common/platform/background.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { isEstimated } from '../../board/core/odds/estimate.ts';
import { groupFiguresOf } from '../../board/core/odds/group.ts';
import type { FamilySetup } from '../core/setup.ts';
import { describeForecast, type Forecast } from '../view/setup-wording.ts';

/** The effort allowed for the figures: about a second. */
const BUDGET = 5e7;
/** An estimate would spend all of its budget on each seat's chance, which is not shown here. */
const ESTIMATE_BUDGET = 1e6;

/** Says how long a set-up's game will take. The figures are worked out between frames. */
export class SetupForecast {
  readonly widget: Gtk.Widget;
  readonly #headline = styled(new Gtk.Label({ xalign: 0 }), 'headline');
  readonly #detail = panelText();
  readonly #background = new Background();
  /** All that the figures last asked for depend on. */
  #inputs: readonly unknown[] = [];

  /** Starts empty. */
  constructor() {
    this.widget = styled(liveRegion(0, [this.#headline, this.#detail]), 'tray');
    this.widget.connect('destroy', () => this.#background.cancel());
  }

  /** Works out a set-up's figures, unless they are the same as before. */
  show({ game, players, rules }: FamilySetup): void {
    const inputs = [game, players.length, rules];
    if (inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    this.#background.run(
      groupFiguresOf(
        { ...game, rules },
        { players: players.length },
        isEstimated(rules, players.length) ? ESTIMATE_BUDGET : BUDGET,
      ),
      (figures) => {
        const forecast = describeForecast(figures);
        this.#say(forecast);
        announce(this.widget, `${forecast.headline}. ${forecast.detail}`);
      },
      () => this.#say({ headline: tr('Working it out…'), detail: '' }),
    );
  }

  /** Fills the two labels. */
  #say({ headline, detail }: Forecast): void {
    this.#headline.label = headline;
    this.#detail.label = detail;
  }
}

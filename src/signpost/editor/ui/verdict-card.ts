import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { panelText, row, styled } from '../../../common/ui/widgets.ts';
import type { Finding } from '../core/finding.ts';
import { speakVerdict, type VerdictWords } from '../view/finding-wording.ts';

/** The style class of each kind of verdict. */
const TONES: Readonly<Record<Finding['kind'], string>> = {
  unfinished: 'open',
  faulty: 'bad',
  none: 'bad',
  unique: 'good',
  multiple: 'doubtful',
};

/** Shows the verdict, and announces it. */
export class VerdictCard {
  readonly #headline = styled(panelText(12), 'headline');
  readonly #detail = Object.assign(panelText(20), { heightRequest: 54 });
  readonly #spinner = new Gtk.Spinner({ noShowAll: true });
  readonly widget = styled(liveRegion(4, [row(6, [this.#headline, this.#spinner]), this.#detail]), 'verdict');
  #spoken = '';

  /** Shows a verdict. While there is none the card is empty, until the work is `slow`. */
  show(finding: Finding | null, words: VerdictWords, slow: boolean): void {
    const { headline, detail } = finding || slow ? words : { headline: ' ', detail: '' };
    this.#headline.label = headline;
    this.#detail.label = detail.replace(/^./, (first) => first.toUpperCase());
    Object.assign(this.#spinner, { active: slow, visible: slow });
    const style = this.widget.get_style_context();
    for (const tone of Object.values(TONES)) style.remove_class(tone);
    if (finding) style.add_class(TONES[finding.kind]);
    if (!finding && !slow) return;
    // The count of missing arrows falls with every key, and would drown the squares' own words.
    const spoken =
      finding?.kind === 'unfinished' && finding.gap.kind === 'arrows' ? headline : speakVerdict(words);
    if (spoken !== this.#spoken) announce(this.widget, speakVerdict(words));
    this.#spoken = spoken;
  }
}

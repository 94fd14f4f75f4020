import Gtk from 'gi://Gtk?version=3.0';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { FINISHES } from '../../board/core/rules.ts';
import { labelFinish } from '../../board/view/wording/finish-wording.ts';
import type { FamilySetup } from '../core/setup.ts';

/** The house rules of a set-up. */
export type HouseRules = Pick<FamilySetup, 'finish' | 'sixAgain' | 'counting'>;

/** Stacks controls under a title, which a screen reader speaks as it enters them. */
function buildGroup(title: string, controls: readonly Gtk.Widget[]): Gtk.Widget {
  const labelWidget = styled(new Gtk.Label({ label: title }), 'term');
  const child = Object.assign(column(2, controls), { marginTop: 4 });
  return new Gtk.Frame({ labelWidget, child, shadowType: Gtk.ShadowType.NONE, hexpand: true });
}

/** Makes the box of a rule that is on or off. */
function buildCheck(
  label: string,
  tooltipText: string,
  active: boolean,
  set: (on: boolean) => void,
): Gtk.Widget {
  const check = new Gtk.CheckButton({ label, useUnderline: true, tooltipText, active });
  check.connect('toggled', () => set(check.active));
  return check;
}

/** Makes the controls of the house rules, which start as `rules` and report each change. */
export function buildRules(rules: HouseRules, change: (changes: Partial<HouseRules>) => void): Gtk.Widget {
  let first: Gtk.RadioButton | null = null;
  const finishes = FINISHES.map((finish) => {
    const radio = Gtk.RadioButton.new_with_mnemonic_from_widget(first, labelFinish(finish));
    first ??= radio;
    radio.active = finish === rules.finish;
    return radio;
  });
  finishes.forEach((radio, index) => {
    radio.connect('toggled', () => radio.active && change({ finish: FINISHES[index] }));
  });
  return row(12, [
    buildGroup(tr('At the goal'), finishes),
    buildGroup(tr('Along the way'), [
      buildCheck(
        tr('A si_x rolls again'),
        tr('Whoever rolls a six moves, then rolls once more.'),
        rules.sixAgain,
        (sixAgain) => change({ sixAgain }),
      ),
      buildCheck(
        tr('We _count the squares ourselves'),
        tr('For small children: after the roll they move the pawn themselves, and are gently corrected.'),
        rules.counting,
        (counting) => change({ counting }),
      ),
    ]),
  ]);
}

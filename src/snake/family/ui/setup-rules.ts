import Gtk from 'gi://Gtk?version=3.0';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { FINISHES, hasUsualDie, type Rules } from '../../board/core/rules.ts';
import { labelFinish } from '../../board/view/wording/finish-wording.ts';
import type { FamilySetup } from '../core/setup.ts';

/** Stacks controls under a title, which a screen reader speaks as it enters them. */
function buildGroup(title: string, controls: readonly Gtk.Widget[]): Gtk.Widget {
  const labelWidget = styled(new Gtk.Label({ label: title }), 'term');
  const child = Object.assign(column(2, controls), { marginTop: 4 });
  return new Gtk.Frame({ labelWidget, child, shadowType: Gtk.ShadowType.NONE, hexpand: true });
}

/** Makes the box of a rule that is on or off. */
function buildCheck(label: string, tooltipText: string, set: (on: boolean) => void): Gtk.CheckButton {
  const check = new Gtk.CheckButton({ label, useUnderline: true, tooltipText });
  check.connect('toggled', () => set(check.active));
  return check;
}

/** The controls of a set-up's rules. */
export class SetupRules {
  readonly widget: Gtk.Widget;
  readonly #setup: () => FamilySetup;
  readonly #change: (changes: Partial<FamilySetup>) => void;
  readonly #finishes: Gtk.RadioButton[] = [];
  readonly #twoDice = buildCheck(tr('T_wo dice'), tr('Two dice are rolled, and added up.'), (two) =>
    this.#useDice(two),
  );
  readonly #sixAgain = buildCheck(
    tr('A si_x rolls again'),
    tr('Whoever rolls a six moves, then rolls once more.'),
    (sixAgain) => this.#changeRules({ sixAgain }),
  );
  readonly #sixToStart = buildCheck(
    tr('A s_ix to start'),
    tr('A pawn needs a six to get on the board, and then stands on square 1.'),
    (sixToStart) => this.#changeRules({ sixToStart }),
  );
  readonly #bump = buildCheck(
    tr('B_umping'),
    tr('Land on another pawn, and it goes back to the start.'),
    (bump) => this.#changeRules({ bump }),
  );
  readonly #counting = buildCheck(
    tr('We _count the squares ourselves'),
    tr('For small children: after the roll they move the pawn themselves, and are gently corrected.'),
    (counts) => this.#change({ players: this.#setup().players.map((player) => ({ ...player, counts })) }),
  );

  /** Builds the controls, which `show` sets. They report each change. */
  constructor(setup: () => FamilySetup, change: (changes: Partial<FamilySetup>) => void) {
    this.#setup = setup;
    this.#change = change;
    for (const finish of FINISHES) {
      const radio = Gtk.RadioButton.new_with_mnemonic_from_widget(
        this.#finishes[0] ?? null,
        labelFinish(finish),
      );
      radio.connect('toggled', () => radio.active && this.#changeRules({ finish }));
      this.#finishes.push(radio);
    }
    const pairs = new Gtk.Grid({ columnSpacing: 8, rowSpacing: 2 });
    [this.#sixAgain, this.#twoDice, this.#sixToStart, this.#bump].forEach((check, index) => {
      pairs.attach(check, index % 2, Math.floor(index / 2), 1, 1);
    });
    this.widget = row(12, [
      buildGroup(tr('At the goal'), this.#finishes),
      buildGroup(tr('Along the way'), [pairs, this.#counting]),
    ]);
  }

  /** Sets the controls as the set-up is. */
  show(): void {
    const { rules, players } = this.#setup();
    this.#finishes[FINISHES.indexOf(rules.finish)].active = true;
    this.#twoDice.active = rules.dice.length === 2;
    this.#sixAgain.active = rules.sixAgain;
    this.#sixToStart.active = rules.sixToStart;
    this.#sixAgain.sensitive = this.#sixToStart.sensitive = hasUsualDie(rules);
    this.#bump.active = rules.bump;
    this.#counting.active = players.some(({ counts }) => counts);
  }

  /** Takes one die or two, of the game's own kind. The rules of the six go, since they need one usual die. */
  #useDice(two: boolean): void {
    const [first, second = first] = this.#setup().game.rules.dice;
    this.#changeRules({ dice: two ? [first, second] : [first], sixAgain: false, sixToStart: false });
  }

  /** Reports a change of some rules. */
  #changeRules(changes: Partial<Rules>): void {
    this.#change({ rules: { ...this.#setup().rules, ...changes } });
  }
}

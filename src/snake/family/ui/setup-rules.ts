import Gtk from 'gi://Gtk?version=3.0';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { FINISHES, hasUsualDie, type Rules } from '../../board/core/rules.ts';
import { nameFinish } from '../../board/view/wording/finish-wording.ts';
import { cardOn } from '../core/question.ts';
import type { FamilySetup } from '../core/setup.ts';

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
  readonly #finish = new Gtk.ComboBoxText({ heightRequest: 38 });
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
  readonly #newBoards = buildCheck(
    tr('A n_ew board each game'),
    tr('The snakes and ladders are drawn anew, for a game of the same length. The words stay.'),
    (newBoards) => this.#change({ newBoards }),
  );
  readonly #wrongGoesBack = buildCheck(
    tr('A w_rong answer sends the pawn back'),
    tr('The pawn returns to where it stood before the roll.'),
    (wrongGoesBack) => this.#change({ wrongGoesBack }),
  );

  /** Builds the controls, which `show` sets. They report each change. */
  constructor(setup: () => FamilySetup, change: (changes: Partial<FamilySetup>) => void) {
    this.#setup = setup;
    this.#change = change;
    for (const finish of FINISHES) this.#finish.append(finish, nameFinish(finish));
    this.#finish.connect('changed', ({ active }) => this.#changeRules({ finish: FINISHES[active] }));
    const goal = new Gtk.Label({
      label: tr('At _the goal'),
      useUnderline: true,
      mnemonicWidget: this.#finish,
    });
    this.#wrongGoesBack.noShowAll = true;
    this.widget = column(0, [
      row(8, [styled(goal, 'term'), named(this.#finish, tr('At the goal')), this.#newBoards]),
      row(6, [this.#sixAgain, this.#sixToStart, this.#twoDice, this.#bump]),
      this.#wrongGoesBack,
    ]);
  }

  /** Sets the controls as the set-up is. */
  show(): void {
    const { game, rules, newBoards, wrongGoesBack } = this.#setup();
    this.#finish.activeId = rules.finish;
    this.#twoDice.active = rules.dice.length === 2;
    this.#sixAgain.active = rules.sixAgain;
    this.#sixToStart.active = rules.sixToStart;
    this.#sixAgain.sensitive = this.#sixToStart.sensitive = hasUsualDie(rules);
    this.#bump.active = rules.bump;
    this.#newBoards.sensitive = game.jumps.length > 0;
    this.#newBoards.active = newBoards && this.#newBoards.sensitive;
    this.#wrongGoesBack.active = wrongGoesBack;
    this.#wrongGoesBack.visible = [...game.squares.keys()].some((square) => cardOn(game, square));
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

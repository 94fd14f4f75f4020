import Gtk from 'gi://Gtk?version=3.0';
import { column } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { DIE_FACES, FINISHES } from '../../board/core/rules.ts';
import { nameFinish } from '../../board/view/wording/finish-wording.ts';
import type { Editor } from '../core/editor.ts';
import { editedGame } from '../core/state.ts';

/** The dice on offer, each as its faces with commas between. A game file may hold others. */
const USUAL_DICE = ['6', '6,6', '2', '3', '4', '8', '10', '12', '20'];

/** Names one die or two, given as in `USUAL_DICE`. */
function nameDice(dice: string): string {
  const [first, second] = dice.split(',');
  return second
    ? tr('Two dice, 1 to {first} and 1 to {second}', { first, second })
    : tr('One die, 1 to {faces}', { faces: first });
}

/** Sets a list under its label. */
function labelled(label: string, list: Gtk.ComboBoxText): Gtk.Box {
  return column(3, [new Gtk.Label({ label, useUnderline: true, mnemonicWidget: list, xalign: 0 }), list]);
}

/** Builds the fields for the game's rules, which send their changes to the editor and follow it. */
export function buildRulesForm(editor: Editor): Gtk.Widget {
  const [finish, dice] = [new Gtk.ComboBoxText(), new Gtk.ComboBoxText()];
  const switches = (
    [
      ['sixAgain', tr('A six rolls a_gain')],
      ['sixToStart', tr('A si_x is needed to start')],
      ['bump', tr('Landing on a pawn sends it bac_k')],
    ] as const
  ).map(([rule, label]) => ({ rule, box: new Gtk.CheckButton({ label, useUnderline: true }) }));
  for (const rule of FINISHES) finish.append(rule, nameFinish(rule));
  for (const faces of USUAL_DICE) dice.append(faces, nameDice(faces));

  /** Shows the game's rules. */
  const follow = (): void => {
    const { rules } = editedGame(editor.state);
    const faces = rules.dice.join();
    finish.activeId = rules.finish;
    if (!dice.set_active_id(faces)) dice.append(faces, nameDice(faces));
    dice.activeId = faces;
    for (const { rule, box } of switches) {
      box.active = rules[rule];
      box.sensitive = rule === 'bump' || faces === `${DIE_FACES}`;
    }
  };
  follow();
  editor.listen(follow);
  finish.connect('changed', () =>
    editor.send({ kind: 'set-rules', rules: { finish: FINISHES[finish.active] } }),
  );
  dice.connect('changed', () =>
    editor.send({ kind: 'set-rules', rules: { dice: dice.activeId.split(',').map(Number) } }),
  );
  for (const { rule, box } of switches)
    box.connect('toggled', () => editor.send({ kind: 'set-rules', rules: { [rule]: box.active } }));
  return column(10, [
    labelled(tr('Fi_nish'), finish),
    labelled(tr('_Dice'), dice),
    ...switches.map(({ box }) => box),
  ]);
}

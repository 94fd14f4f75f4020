import Gtk from 'gi://Gtk?version=3.0';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE, squareShape } from '../../board/core/board.ts';
import { FINISHES } from '../../board/core/rules.ts';
import { nameFinish } from '../../board/view/wording/finish-wording.ts';
import type { Editor } from '../core/editor.ts';
import { MAX_PLAYERS } from '../core/figures.ts';
import { editedBoard } from '../core/state.ts';

/** The fields for the board's side, and for the players and the finish rule of its figures. */
export class RulesForm {
  readonly #side = numberField(1, MAX_SIDE);
  readonly #players = numberField(1, MAX_PLAYERS);
  readonly #finish = new Gtk.ComboBoxText({ focusOnClick: false, hexpand: true });
  readonly widget = buildForm([[tr('S_ide'), this.#side]]);

  /** Builds the fields, which send their changes to the editor and follow its side. */
  constructor(editor: Editor) {
    const [side, players, finish] = [this.#side, this.#players, this.#finish];
    for (const rule of FINISHES) finish.append_text(nameFinish(rule));
    finish.active = 0;
    Object.assign(this.widget, { rowSpacing: 6, columnSpacing: 8 });
    const style = { useUnderline: true, xalign: 1 };
    this.widget.attach(
      new Gtk.Label({ label: tr('P_layers'), mnemonicWidget: players, hexpand: true, ...style }),
      2,
      0,
      1,
      1,
    );
    this.widget.attach(players, 3, 0, 1, 1);
    this.widget.attach(new Gtk.Label({ label: tr('Fi_nish'), mnemonicWidget: finish, ...style }), 0, 1, 1, 1);
    this.widget.attach(finish, 1, 1, 3, 1);
    side.updatePolicy = players.updatePolicy = Gtk.SpinButtonUpdatePolicy.IF_VALID;

    /** Sends the players and the finish rule. */
    const sendRules = (): void =>
      editor.send({
        kind: 'set-rules',
        rules: { players: players.get_value_as_int(), finish: FINISHES[finish.active] },
      });
    players.connect('value-changed', sendRules);
    finish.connect('changed', sendRules);
    side.connect('value-changed', () =>
      editor.send({ kind: 'resize', shape: squareShape(side.get_value_as_int()) }),
    );
    editor.listen(({ state }) => side.set_value(editedBoard(state).columns));
  }

  /** Takes in numbers that are typed but not yet confirmed. */
  confirm(): void {
    this.#side.update();
    this.#players.update();
  }
}

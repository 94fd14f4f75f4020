import Gtk from 'gi://Gtk?version=3.0';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE } from '../../board/core/board.ts';
import { MAX_TITLE_LENGTH } from '../../board/core/game-file/faults.ts';
import type { Editor } from '../core/editor.ts';
import { MAX_PLAYERS } from '../core/figures.ts';
import { editedGame } from '../core/state.ts';
import { buildTextField } from './text-field.ts';

/** Builds the fields for the title, the shape and the number of players. `leave` gives the keys back to the board. */
export function buildBoardForm(editor: Editor, leave: () => void): Gtk.Grid {
  const [columns, rows, players] = [MAX_SIDE, MAX_SIDE, MAX_PLAYERS].map((most) => numberField(1, most));
  const title = buildTextField(editor, 'title', MAX_TITLE_LENGTH, leave);
  title.connect('activate', leave);
  const form = buildForm([
    [tr('T_itle'), title],
    [tr('_Columns'), columns],
    [tr('P_layers'), players],
  ]);
  Object.assign(form, { rowSpacing: 6, columnSpacing: 8 });
  form.child_set_property(title, 'width', 3);
  form.attach(
    new Gtk.Label({ label: tr('Ro_ws'), useUnderline: true, mnemonicWidget: rows, hexpand: true, xalign: 1 }),
    2,
    1,
    1,
    1,
  );
  form.attach(rows, 3, 1, 1, 1);
  for (const field of [columns, rows, players]) field.updatePolicy = Gtk.SpinButtonUpdatePolicy.IF_VALID;
  players.connect('value-changed', () =>
    editor.send({ kind: 'set-players', players: players.get_value_as_int() }),
  );
  for (const [side, field] of [
    ['columns', columns],
    ['rows', rows],
  ] as const) {
    field.connect('value-changed', () => {
      const game = editedGame(editor.state);
      const shape = { columns: game.columns, rows: game.rows, [side]: field.get_value_as_int() };
      editor.send({ kind: 'resize', shape });
    });
    editor.listen(() => field.set_value(editedGame(editor.state)[side]));
  }
  editor.listen(() => players.set_value(editor.state.players));
  return form;
}

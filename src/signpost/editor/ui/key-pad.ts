import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { fill, traceStar } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE, NONE } from '../../puzzle/core/grid.ts';
import { PALETTES } from '../../puzzle/view/palette.ts';
import { nameArrow } from '../../puzzle/view/play-wording.ts';
import { traceArrow } from '../../puzzle/view/square-art.ts';
import type { Editor } from '../core/editor.ts';
import type { Intent } from '../core/intents.ts';
import type { EditorActions } from './action-names.ts';
import { ARROW_BLOCK, intentAt, keyvalAt } from './arrow-keys.ts';

const SIGN_SIDE = 22;

/** Sets buttons in rows, all of one size. Tab passes them by, as each has its own key on the board. */
function buildPad(columns: number, buttons: readonly Gtk.Button[]): Gtk.Grid {
  const pad = new Gtk.Grid({ rowSpacing: 3, columnSpacing: 3, columnHomogeneous: true });
  for (const [place, button] of buttons.entries()) {
    button.canFocus = false;
    pad.attach(styled(button, 'pad'), place % columns, Math.floor(place / columns), 1, 1);
  }
  return pad;
}

/** Makes the button of an arrow or the goal, with its key beside it. */
function buildArrowButton(direction: number, place: number): Gtk.Button {
  const sign = buildCanvas({ width: SIGN_SIDE, height: SIGN_SIDE }, (cr, { width, height, theme }) => {
    const centre = { x: width / 2, y: height / 2 };
    if (direction === NONE) traceStar(cr, centre, SIGN_SIDE / 2);
    else traceArrow(cr, centre, SIGN_SIDE * 0.44, direction);
    fill(cr, direction === NONE ? PALETTES[theme].star : PALETTES[theme].ink);
  });
  const key = String.fromCodePoint(Gdk.keyval_to_unicode(keyvalAt(place)) || 32).toUpperCase();
  const child = row(3, [sign, styled(new Gtk.Label({ label: key, widthChars: 2 }), 'dim-label')]);
  child.halign = Gtk.Align.CENTER;
  return named(new Gtk.Button({ child }), nameArrow(direction) ?? tr('goal'));
}

/** Makes the fields of the width and the height, which follow the sketch. Return in one calls `leave`. */
function buildSizeForm(editor: Editor, leave: () => void): Gtk.Grid {
  const fields = { width: numberField(1, MAX_SIDE), height: numberField(1, MAX_SIDE) };
  for (const side of ['width', 'height'] as const) {
    const field = Object.assign(fields[side], {
      value: editor.sketch[side],
      activatesDefault: false,
      hexpand: true,
    });
    editor.listen(() => field.value !== editor.sketch[side] && field.set_value(editor.sketch[side]));
    field.connect('value-changed', () => {
      const { width, height } = editor.sketch;
      if (field.value !== editor.sketch[side])
        editor.send({ kind: 'resize', grid: { width, height, [side]: field.get_value_as_int() } });
    });
    field.connect_after('activate', leave);
  }
  const form = buildForm([
    [tr('_Width'), fields.width],
    [tr('_Height'), fields.height],
  ]);
  return Object.assign(form, { rowSpacing: 4 });
}

/** Builds the panel with which the pointer alone can do all that the keys do. `leave` gives the keys back to the board. */
export function buildKeyPad(editor: Editor, actions: EditorActions, leave: () => void): Gtk.Widget {
  /** Has a button send an intent. */
  const sending = (button: Gtk.Button, intent: Intent): Gtk.Button => {
    button.connect('clicked', () => {
      leave();
      editor.send(intent);
    });
    return button;
  };
  const arrows = ARROW_BLOCK.map((direction, place) =>
    sending(buildArrowButton(direction, place), intentAt(place)),
  );
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) =>
    sending(new Gtk.Button({ label: String(digit) }), { kind: 'digit', digit }),
  );
  const panel = column(10, [
    styled(column(0, [actions.button('copyWay'), actions.button('drawWay')]), 'linked'),
    buildPad(3, arrows),
    buildPad(5, digits),
    column(3, [
      buildPad(1, [actions.button('give')]),
      buildPad(2, [actions.button('lock'), actions.button('erase')]),
    ]),
    actions.button('reveal'),
    buildSizeForm(editor, leave),
  ]);
  const scroller = new Gtk.ScrolledWindow({
    hscrollbarPolicy: Gtk.PolicyType.NEVER,
    hexpand: false,
    canFocus: false,
  });
  scroller.add(Object.assign(panel, { margin: 12, marginEnd: 6 }));
  return scroller;
}

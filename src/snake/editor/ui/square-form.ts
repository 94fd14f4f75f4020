import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, iconOf, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { goalOf, MAX_SIDE } from '../../board/core/board.ts';
import type { Action } from '../../board/core/game.ts';
import { MAX_LABEL_LENGTH } from '../../board/core/labels/labels.ts';
import { describeAction } from '../../board/view/wording/square-wording.ts';
import type { Editor } from '../core/editor.ts';
import { endAt } from '../core/edits.ts';
import { freeMove, isNeverReached, withoutPicture } from '../core/square-edits.ts';
import { editedGame } from '../core/state.ts';
import type { EditorActions } from './editor-actions.ts';
import { buildTextField } from './text-field.ts';

/** Names the entry of the list of actions that shows an action. */
function choiceOf(action: Action | undefined): string {
  if (action?.kind === 'move') return action.by > 0 ? 'forward' : 'back';
  return action?.kind ?? 'none';
}

/** All that is on the cursor's square: its text, answer, picture and action, and the end of a jump. */
export class SquareForm {
  readonly widget: Gtk.Box;
  readonly #editor: Editor;
  readonly #entries: readonly Gtk.Entry[];
  readonly #heading = styled(new Gtk.Label({ xalign: 0 }), 'term');
  readonly #warning = Object.assign(styled(panelText(), 'error'), { noShowAll: true });
  readonly #warningRegion = liveRegion(0, [this.#warning]);
  readonly #removePicture = named(
    new Gtk.Button({ image: iconOf('edit-delete'), tooltipText: tr('Remove Picture') }),
    tr('Remove Picture'),
  );
  readonly #action = new Gtk.ComboBoxText({ hexpand: true });
  readonly #steps = named(
    Object.assign(numberField(1, MAX_SIDE ** 2), { noShowAll: true }),
    tr('Number of squares'),
  );
  readonly #carry = new Gtk.Button({ useUnderline: true, hexpand: true });
  /** True while the fields are being filled, which is no editing. */
  #filling = false;

  /** Builds the fields, which follow the cursor. `leave` gives the keys back to the board. */
  constructor(editor: Editor, actions: EditorActions, leave: () => void) {
    this.#editor = editor;
    this.#entries = (['text', 'answer'] as const).map((field) =>
      buildTextField(editor, field, MAX_LABEL_LENGTH, leave),
    );
    this.#action.append('none', tr('None'));
    for (const kind of ['miss', 'again'] as const) this.#action.append(kind, describeAction({ kind }));
    this.#action.append('forward', tr('Go forward'));
    this.#action.append('back', tr('Go back'));
    const choose = named(
      new Gtk.Button({ label: tr('Choose…'), actionName: 'editor.choosePicture', hexpand: true }),
      tr('Choose a Picture'),
    );
    const pictures = row(0, [choose, actions.iconButton('pastePicture', 'edit-paste'), this.#removePicture]);
    pictures.connect('mnemonic-activate', () => {
      choose.grab_focus();
      return true;
    });
    const form = buildForm([
      [tr('_Text'), this.#entries[0]],
      [tr('A_nswer'), this.#entries[1]],
      [tr('P_icture'), styled(pictures, 'linked')],
      [tr('_Action'), this.#action],
    ]);
    form.rowSpacing = 6;
    form.attach(this.#steps, 1, 4, 1, 1);
    this.widget = column(8, [
      this.#heading,
      form,
      this.#warningRegion,
      row(6, [this.#carry, actions.button('remove')]),
    ]);
    this.#connect(leave);
    this.#follow();
    editor.listen(() => this.#follow());
  }

  /** Gives the keys to the text, or leaves them with the answer, with the old words selected. */
  focus(): void {
    (this.#entries.find((entry) => entry.isFocus) ?? this.#entries[0]).grab_focus();
  }

  /** Sends what is done to the fields. */
  #connect(leave: () => void): void {
    const editor = this.#editor;
    for (const entry of this.#entries) {
      entry.connect('activate', () => editor.send({ kind: 'open-next-square', step: 1 }));
      entry.connect_after('key-press-event', (_, event) => {
        const key = (event as unknown as Gdk.Event).get_keyval()[1];
        if (key !== Gdk.KEY_Page_Up && key !== Gdk.KEY_Page_Down) return false;
        editor.send({ kind: 'open-next-square', step: key === Gdk.KEY_Page_Up ? -1 : 1 });
        return true;
      });
    }
    this.#action.connect('changed', () => this.#sendAction());
    this.#steps.updatePolicy = Gtk.SpinButtonUpdatePolicy.IF_VALID;
    this.#steps.connect('value-changed', () => this.#sendAction());
    this.#removePicture.connect('clicked', () => {
      const game = withoutPicture(editedGame(editor.state), editor.state.cursor);
      this.focus();
      editor.send({ kind: 'use-game', game, message: tr('The picture is removed.') });
    });
    this.#carry.connect('clicked', () => {
      leave();
      editor.send({ kind: 'pick-up-or-put-down' });
    });
  }

  /** Sends the chosen action. A move goes on past the squares on which it may not end. */
  #sendAction(): void {
    if (this.#filling) return;
    const [{ state }, choice] = [this.#editor, this.#action.activeId];
    const by = this.#steps.get_value_as_int() * (choice === 'back' ? -1 : 1);
    let action: Action | undefined;
    if (choice === 'miss' || choice === 'again') action = { kind: choice };
    else if (choice !== 'none') action = freeMove(editedGame(state), state.cursor, by);
    this.#editor.send({ kind: 'set-action', action });
  }

  /** Shows the cursor's square, and says when what is on it is never reached. */
  #follow(): void {
    const [game, { cursor, carried }] = [editedGame(this.#editor.state), this.#editor.state];
    const { picture, action } = game.squares.get(cursor) ?? {};
    this.#heading.label = tr('Square {square} of {goal}', { square: cursor, goal: goalOf(game) });
    named(this.#entries[0], tr('Text of square {square}', { square: cursor }));
    named(this.#entries[1], tr('Answer of square {square}', { square: cursor }));
    this.#filling = true;
    this.#action.activeId = choiceOf(action);
    this.#steps.value = action?.kind === 'move' ? Math.abs(action.by) : 1;
    this.#filling = false;
    this.#steps.visible = action?.kind === 'move';
    this.#action.sensitive = cursor < goalOf(game);
    this.#removePicture.sensitive = picture !== undefined;
    this.#carry.label = endAt(game, cursor) ? tr('_Move End') : tr('_Draw Jump');
    this.#carry.sensitive = carried === null;
    const unreached = isNeverReached(game, cursor);
    this.#warning.label = unreached
      ? tr('No pawn stays here, because a snake or ladder starts on this square.')
      : '';
    if (unreached && !this.#warning.visible && this.widget.get_mapped())
      announce(this.#warningRegion, this.#warning.label);
    this.#warning.visible = unreached;
  }
}

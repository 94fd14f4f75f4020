import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_LABEL_LENGTH } from '../../board/core/labels/labels.ts';
import { boxOf } from '../../board/view/layout.ts';
import type { Editor } from '../core/editor.ts';
import type { EditorIntent } from '../core/intents.ts';
import { labelsOf } from '../core/state.ts';
import type { EditorUpdate } from '../core/steps.ts';
import type { EditorArea } from './editor-area.ts';

const KEY_INTENTS = new Map<number, EditorIntent>([
  [Gdk.KEY_Escape, { kind: 'cancel' }],
  [Gdk.KEY_Tab, { kind: 'label-next', step: 1 }],
  [Gdk.KEY_ISO_Left_Tab, { kind: 'label-next', step: -1 }],
]);

/** The field in which a square's label is typed. It points at the cursor, and goes with it from square to square. */
export class LabelField {
  readonly #editor: Editor;
  readonly #area: EditorArea;
  readonly #heading = styled(new Gtk.Label({ xalign: 0 }), 'term');
  readonly #entry = new Gtk.Entry({ widthChars: 22, maxLength: MAX_LABEL_LENGTH });
  readonly #popover: Gtk.Popover;
  /** True while the field is being filled, which is no typing. */
  #filling = false;

  /** Builds the field, hidden. It is not modal, so a click on another square reaches the board. */
  constructor(editor: Editor, area: EditorArea) {
    this.#editor = editor;
    this.#area = area;
    const done = new Gtk.Button({ label: tr('Done'), canFocus: false });
    const child = Object.assign(column(4, [this.#heading, row(6, [this.#entry, done])]), { margin: 8 });
    child.show_all();
    this.#popover = new Gtk.Popover({ relativeTo: area.canvas, modal: false, child });
    done.connect('clicked', () => editor.send({ kind: 'stop-labelling' }));
    this.#entry.connect('changed', ({ text }) => this.#filling || editor.send({ kind: 'type-label', text }));
    this.#entry.connect('activate', () => editor.send({ kind: 'label-next', step: 1 }));
    // Afterwards, so that an input method that is composing gets the key first.
    this.#entry.connect_after('key-press-event', (_, event) => this.#onKey(event as unknown as Gdk.Event));
    editor.listen((update) => this.#follow(update));
    area.scroller.listen(() => this.#point());
  }

  /** Sends a key's intent, and tells whether it has one. */
  #onKey(event: Gdk.Event): boolean {
    const intent = KEY_INTENTS.get(event.get_keyval()[1]);
    if (intent) this.#editor.send(intent);
    return intent !== undefined;
  }

  /** Shows the field with the words of the cursor's square, or hides it and gives the keys back to the board. */
  #follow({ state, events }: EditorUpdate): void {
    if (!state.labelling) {
      if (this.#entry.isFocus) this.#area.canvas.grab_focus();
      this.#popover.hide();
    } else if (events.some(({ kind }) => kind === 'labelling-started' || kind === 'cursor-moved')) {
      this.#heading.label = tr('Label of square {square}', { square: state.cursor });
      named(this.#entry, this.#heading.label);
      this.#filling = true;
      this.#entry.text = labelsOf(state).get(state.cursor) ?? '';
      this.#filling = false;
      this.#area.scroller.reveal(state.cursor);
      this.#popover.show();
      this.#entry.grab_focus();
    }
  }

  /** Points at the cursor's square. */
  #point(): void {
    const { labelling, cursor } = this.#editor.state;
    if (labelling)
      this.#popover.pointingTo = new Gdk.Rectangle({ ...boxOf(this.#area.scroller.grid, cursor) });
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { numberField, typedValue } from '../../../common/ui/form.ts';
import type { EditorRules } from '../core/figures.ts';
import { labelLength } from '../view/editor-figures-wording.ts';

const MAX_LENGTH = 100_000;

/** A field for the wanted length of a game, with a label that says whether it counts moves or rounds. */
export class LengthField {
  readonly field = numberField(1, MAX_LENGTH);
  readonly label = new Gtk.Label({ useUnderline: true, mnemonicWidget: this.field, xalign: 1 });

  /** The length, even if it is only typed. */
  get value(): number {
    return typedValue(this.field);
  }

  /** Shows a length under some rules, ready to be typed over. */
  offer(rules: EditorRules, length: number): void {
    this.label.label = labelLength(rules);
    this.field.value = Math.round(length);
    this.field.grab_focus();
  }
}

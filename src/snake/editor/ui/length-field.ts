import { type Field, numberField, typedValue } from '../../../common/ui/form.ts';
import { paragraph, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { WantedLength } from '../../generator/index.ts';
import { describePace } from '../view/editor-figures-wording.ts';

const MAX_MINUTES = 10_000;

/** A field for the minutes that a game should take, with a note that says for whom. */
export class LengthField {
  readonly #minutes = numberField(1, MAX_MINUTES);
  readonly field: Field = [tr('_Minutes'), this.#minutes];
  readonly note = styled(paragraph('', 36), 'dim-label');
  #players = 1;

  /** The length, even if it is only typed. */
  get value(): WantedLength {
    return { amount: typedValue(this.#minutes), unit: 'minutes', players: this.#players };
  }

  /** Shows a length for some players, ready to be typed over. */
  offer(players: number, minutes: number): void {
    this.#players = players;
    this.note.label = describePace(players);
    this.#minutes.get_accessible().accessibleDescription = this.note.label;
    this.#minutes.value = minutes;
    this.#minutes.grab_focus();
  }
}

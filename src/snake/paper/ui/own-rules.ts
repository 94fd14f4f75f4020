import Gtk from 'gi://Gtk?version=3.0';
import { column, named } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_PRINTED_RULES_LENGTH } from '../../board/core/game-file/faults.ts';
import { describeRules } from '../view/sheet-wording.ts';
import type { GameSource } from './game-source.ts';

/** Lets a teacher replace the printed rules with a text, which starts from the game's own and is stored in the game. */
export class OwnRules {
  readonly #switch = new Gtk.CheckButton({ label: tr('_Write my own rules'), useUnderline: true });
  readonly #view = new Gtk.TextView({
    wrapMode: Gtk.WrapMode.WORD_CHAR,
    acceptsTab: false,
    leftMargin: 6,
    rightMargin: 6,
    topMargin: 4,
    bottomMargin: 4,
  });
  readonly #frame = new Gtk.ScrolledWindow({
    shadowType: Gtk.ShadowType.IN,
    heightRequest: 110,
    vexpand: true,
    noShowAll: true,
  });
  readonly widget = column(6, [this.#switch, this.#frame]);
  readonly #source: GameSource;
  #loading = false;

  /** Builds the field, which calls `changed` after each change. */
  constructor(source: GameSource, changed: () => void) {
    this.#source = source;
    this.#frame.add(named(this.#view, tr('Printed rules')));
    this.#view.show();
    this.#switch.connect('toggled', () => {
      this.#frame.visible = this.#switch.active;
      this.#store();
      changed();
    });
    this.#view.buffer.connect('changed', () => {
      this.#store();
      changed();
    });
  }

  /** The teacher's text, or nothing if the rules follow the game. */
  get text(): string {
    return this.#switch.active ? this.#view.buffer.text.trim() : '';
  }

  /** Says why the text can be neither printed nor stored, if it is too long. */
  get complaint(): string | null {
    const [count, most] = [[...this.text].length, MAX_PRINTED_RULES_LENGTH];
    return count > most
      ? tr('The rules have {count} characters. Shorten them to {most}.', { count, most })
      : null;
  }

  /** Shows the text of the game as it now is. A text that was too long to store stays, to be shortened. */
  load(): void {
    if (this.complaint) return;
    const game = this.#source.game();
    this.#loading = true;
    this.#view.buffer.text =
      game.printedRules ||
      describeRules(game)
        .map(({ text }) => text)
        .join('\n');
    this.#switch.active = game.printedRules !== '';
    this.#loading = false;
  }

  /** Puts the text into the game, unless it is there already. */
  #store(): void {
    if (this.#loading || this.complaint) return;
    if (this.text !== this.#source.game().printedRules.trim()) this.#source.setPrintedRules(this.text);
  }
}

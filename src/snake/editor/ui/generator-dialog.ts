import Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { buildForm, numberField, typedValue } from '../../../common/ui/form.ts';
import { column, paragraph } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { sameShape } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import { sameRules } from '../../board/core/rules.ts';
import {
  type GeneratorOptions,
  MAX_JUMPS_PER_KIND,
  usualJumpCount,
  usualMinutes,
} from '../../generator/index.ts';
import { LengthField } from './length-field.ts';

/** Asks how long a game should take, and, if the user likes, with how many snakes and ladders. */
export class GeneratorDialog {
  readonly #length = new LengthField();
  readonly #ownCounts = new Gtk.CheckButton({
    label: tr('Choose _how many snakes and ladders'),
    useUnderline: true,
  });
  readonly #snakes = numberField(0, MAX_JUMPS_PER_KIND);
  readonly #ladders = numberField(0, MAX_JUMPS_PER_KIND);
  readonly #dialog: Gtk.Dialog;
  /** The game that the fields were last filled for. */
  #game: Game | undefined;

  /** Builds the dialog, which passes the chosen options to `generate`. */
  constructor(parent: Gtk.Window, generate: (options: GeneratorOptions) => void) {
    const counts = buildForm([
      [tr('_Snakes'), this.#snakes],
      [tr('_Ladders'), this.#ladders],
    ]);
    Object.assign(counts, { sensitive: false, marginStart: 24 });
    this.#ownCounts.connect('toggled', () => counts.set_sensitive(this.#ownCounts.active));
    const about = paragraph(
      tr(
        'New snakes and ladders replace these. Words, pictures and actions stay. To keep your own snakes and ladders, use Tune.',
      ),
      36,
    );
    this.#dialog = buildFormDialog(
      parent,
      tr('Generate a Board'),
      column(14, [about, buildForm([this.#length.field]), this.#length.note, this.#ownCounts, counts]),
      tr('_Generate'),
      () =>
        generate({
          length: this.#length.value,
          ...(this.#ownCounts.active && {
            snakes: typedValue(this.#snakes),
            ladders: typedValue(this.#ladders),
          }),
        }),
    );
  }

  /** Opens the dialog on the last choices, or on those that suit a new shape, new rules or new players. */
  ask(game: Game, players: number): void {
    const [last, length] = [this.#game, this.#length.value];
    const sameBoard = last && sameShape(game, last);
    const same = sameBoard && sameRules(game.rules, last.rules) && players === length.players;
    this.#length.offer(players, same ? length.amount : usualMinutes(game, players));
    if (!sameBoard) this.#snakes.value = this.#ladders.value = usualJumpCount(game);
    this.#game = game;
    this.#dialog.present();
  }
}

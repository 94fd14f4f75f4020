import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintPawn } from '../../board/view/play/pawn-art.ts';
import { type Family, scoreOf } from '../core/state.ts';
import { describePlace, nameOf } from '../view/family-wording.ts';

/** One player's line: pawn, name, games won, and square or place. */
class PlayerLine {
  readonly widget: Gtk.Box;
  readonly #picture: Gtk.Widget;
  readonly #name = new Gtk.Label({
    xalign: 0,
    hexpand: true,
    ellipsize: Pango.EllipsizeMode.END,
    maxWidthChars: 18,
  });
  readonly #wins = new Gtk.Label();
  readonly #standing = new Gtk.Label({ xalign: 1, widthChars: 9 });
  #pawn = 0;

  /** Builds a hidden line, whose pawn is `size` pixels high. */
  constructor(look: () => Look, size: number) {
    this.#picture = buildCanvas({ width: size, height: size }, (cr, { width, height, theme }) =>
      paintPawn(
        cr,
        { x: width / 2, y: height / 2 + 1 },
        size * 1.1,
        { pawn: this.#pawn, scale: 0.9 },
        paletteOf(look(), theme),
      ),
    );
    this.widget = styled(row(8, [this.#picture, this.#name, this.#wins, this.#standing]), 'player');
    this.widget.show_all();
    Object.assign(this.widget, { noShowAll: true, visible: false });
  }

  /** Shows a seat's player, on a square or in their place. */
  show(family: Family, seat: number, square: number): void {
    const place = family.places.indexOf(seat) + 1;
    const wins = scoreOf(family)[seat];
    this.#pawn = family.setup.players[seat].pawn;
    this.#name.label = nameOf(family.setup, seat);
    this.#wins.label = wins > 0 ? `★ ${trn('{count} win', '{count} wins', wins)}` : '';
    this.#standing.label =
      place > 0 ? describePlace(place) : square > 0 ? tr('Square {square}', { square }) : tr('Start');
    named(this.#picture, this.#name.label).queue_draw();
  }
}

/** The players, with where each stands and the games that each has won. */
export class PlayerList {
  readonly widget: Gtk.Box;
  readonly #lines: PlayerLine[];

  /** Builds an empty list, with pawns `size` pixels high. */
  constructor(look: () => Look, size: number) {
    this.#lines = Array.from({ length: MAX_PLAYERS }, () => new PlayerLine(look, size));
    this.widget = named(
      column(
        0,
        this.#lines.map(({ widget }) => widget),
      ),
      tr('Players'),
    );
  }

  /** Lists `seats` in that order, given every seat's square, and picks out the seat `marked`. */
  show(family: Family, seats: readonly number[], squares: readonly number[], marked: number): void {
    this.#lines.forEach((line, index) => {
      const seat = seats.at(index);
      line.widget.visible = seat !== undefined;
      if (seat === undefined) return;
      line.show(family, seat, squares[seat]);
      line.widget.get_style_context()[seat === marked ? 'add_class' : 'remove_class']('marked');
    });
  }
}

import Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { column, iconOf, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintPawn } from '../../board/view/play/pawn-art.ts';
import { addPlayer, changePlayer, removePlayer } from '../core/seating.ts';
import { MAX_NAME_LENGTH, type Seat } from '../core/setup.ts';
import { nameOf } from '../view/family-wording.ts';
import { namePawn } from '../view/setup-wording.ts';
import { SetupRole } from './setup-role.ts';

type Players = readonly Seat[];

/** What the rows need from their page. */
export interface Seating {
  readonly look: () => Look;
  readonly players: () => Players;
  readonly change: (players: Players) => void;
}

const SEATS = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat);

/** Makes a picture of a pawn, `height` pixels high. */
function buildPawn(height: number, pawn: () => number, look: () => Look): Gtk.Widget {
  return buildCanvas({ width: height, height }, (cr, frame) => {
    const at = { x: frame.width / 2, y: frame.height / 2 + height * 0.03 };
    paintPawn(cr, at, height * 1.14, { pawn: pawn() }, paletteOf(look(), frame.theme));
  });
}

/** The controls of one seat: pawn, name, role and Remove. */
class PlayerRow {
  readonly widget: Gtk.Widget;
  readonly name: Gtk.Entry;
  readonly #pawn: Gtk.Button;
  readonly #role: SetupRole;
  readonly #remove = new Gtk.Button({ image: iconOf('window-close'), relief: Gtk.ReliefStyle.NONE });
  readonly #seat: number;
  readonly #seating: Seating;

  /** Builds the row of a seat. It shows only while somebody sits there. */
  constructor(seat: number, seating: Seating, remove: () => void) {
    const number = seat + 1;
    this.#seat = seat;
    this.#seating = seating;
    const picture = buildPawn(38, () => seating.players()[seat].pawn, seating.look);
    this.#pawn = styled(new Gtk.Button({ child: picture, tooltipText: tr('Choose a pawn') }), 'pawn-button');
    const choices = once(() => this.#buildChoices());
    this.#pawn.connect('clicked', () => choices()());
    this.name = new Gtk.Entry({
      maxLength: MAX_NAME_LENGTH,
      widthChars: 8,
      hexpand: true,
      activatesDefault: true,
    });
    this.name.connect('changed', ({ text }) => this.#change({ name: text }));
    this.#role = new SetupRole(seat, (changes) => this.#change(changes));
    this.#remove.connect('clicked', remove);
    this.#remove.tooltipText = tr('Remove player {number}', { number });
    this.widget = row(4, [
      this.#pawn,
      named(this.name, tr('Name of player {number}', { number })),
      this.#role.widget,
      named(styled(this.#remove, 'remove-button'), this.#remove.tooltipText),
    ]);
    this.widget.show_all();
    this.widget.noShowAll = true;
  }

  /** Shows the seat's player. */
  show(players: Players): void {
    const player = players.at(this.#seat);
    this.widget.visible = player !== undefined;
    if (!player) return;
    if (this.name.text !== player.name) this.name.text = player.name;
    this.name.placeholderText = nameOf({ players }, this.#seat);
    this.#role.show(player);
    this.#remove.sensitive = players.length > 1;
    named(
      this.#pawn,
      tr('Pawn of player {number}: {pawn}', { number: this.#seat + 1, pawn: namePawn(player.pawn) }),
    );
    this.#pawn.queue_draw();
  }

  /** Changes the seat's player. */
  #change(changes: Partial<Seat>): void {
    this.#seating.change(changePlayer(this.#seating.players(), this.#seat, changes));
  }

  /** Builds the popover of all six pawns, and gives the function that opens it on the player's own. */
  #buildChoices(): () => void {
    const popover = new Gtk.Popover({ relativeTo: this.#pawn, position: Gtk.PositionType.BOTTOM });
    const buttons = SEATS.map((pawn) => {
      const child = buildPawn(56, () => pawn, this.#seating.look);
      const button = new Gtk.Button({ child, relief: Gtk.ReliefStyle.NONE, tooltipText: namePawn(pawn) });
      button.connect('clicked', () => {
        this.#change({ pawn });
        popover.popdown();
      });
      return named(styled(button, 'pawn-button'), namePawn(pawn));
    });
    const choices = Object.assign(row(4, buttons), { margin: 6 });
    choices.show_all();
    popover.add(choices);
    return () => {
      popover.popup();
      buttons[this.#seating.players()[this.#seat].pawn].grab_focus();
    };
  }
}

/** The list of players, with a button that adds one. */
export class SetupPlayers {
  readonly widget: Gtk.Widget;
  readonly #rows: readonly PlayerRow[];
  readonly #add = new Gtk.Button({ label: tr('_Add Player'), useUnderline: true, noShowAll: true });

  /** Builds a row for every seat. */
  constructor(seating: Seating) {
    this.#rows = SEATS.map(
      (seat) =>
        new PlayerRow(seat, seating, () => {
          seating.change(removePlayer(seating.players(), seat));
          this.#add.grab_focus();
        }),
    );
    this.#add.heightRequest = 40;
    this.#add.connect('clicked', () => {
      seating.change(addPlayer(seating.players()));
      this.#rows[seating.players().length - 1].name.grab_focus();
    });
    this.widget = column(4, [...this.#rows.map(({ widget }) => widget), this.#add]);
  }

  /** The field for the first player's name. */
  get firstName(): Gtk.Widget {
    return this.#rows[0].name;
  }

  /** Shows the players. */
  show(players: Players): void {
    for (const playerRow of this.#rows) playerRow.show(players);
    this.#add.visible = players.length < MAX_PLAYERS;
  }
}

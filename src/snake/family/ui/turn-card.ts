import Atk from 'gi://Atk';
import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { buildCanvas, themeOf } from '../../../common/ui/canvas.ts';
import { column, named, styled } from '../../../common/ui/widgets.ts';
import { paintAndDispose } from '../../../common/view/shapes.ts';
import { onClick } from '../../board/ui/click.ts';
import { Die } from '../../board/ui/die.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import type { Scene } from '../view/family-scene.ts';
import { paintBanner, paintTappingHand, paintTurnCard } from '../view/turn-art.ts';

/** Shows whose turn it is and the dice, in that player's colour. All of it is one target, which rolls. */
export class TurnCard {
  readonly widget: Gtk.Box;
  readonly die: Die;
  readonly #banner: Gtk.Widget;
  #scene: Scene;

  /** Builds the card. A click on it calls `roll`. */
  constructor(scene: Scene, look: () => Look, roll: () => void) {
    this.#scene = scene;
    this.#banner = buildCanvas({ width: 200, height: 56 }, (cr, frame) =>
      paintBanner(cr, frame, this.#scene.banner, paletteOf(look(), frame.theme)),
    );
    this.#banner.vexpand = true;
    this.#banner.get_accessible().set_role(Atk.Role.LABEL);
    onClick(this.#banner, () => this.die.widget.visible && roll());
    this.die = new Die(look, roll, 210);
    Object.assign(this.die.widget, { marginBottom: 6, noShowAll: true });
    this.widget = styled(column(0, [this.#banner, this.die.widget]), 'turn');
    this.widget.connect('draw', (card, cr: Cairo.Context) => {
      const { width, height } = card.get_allocation();
      const palette = paletteOf(look(), themeOf(card));
      paintAndDispose(cr, () => paintTurnCard(cr, { width, height }, this.#scene.banner.pawn, palette));
      return false;
    });
    this.widget.connect_after('draw', (card, cr: Cairo.Context) => {
      const { invitesRoll, dice } = this.#scene;
      const [, x, y] = this.die.widget.translate_coordinates(card, 0, 0);
      const { width, height } = this.die.widget.get_allocation();
      paintAndDispose(cr, () => invitesRoll && paintTappingHand(cr, { x, y, width, height }, dice.length));
      return false;
    });
  }

  /** Shows a scene. Over a question's card, it shrinks to the player's name. */
  show(scene: Scene): void {
    this.#scene = scene;
    named(this.#banner, scene.headline);
    this.die.show(...scene.dice);
    this.#banner.marginBottom = scene.family.question ? 10 : 0;
    this.widget.vexpand = this.die.widget.visible = !scene.family.question;
  }
}

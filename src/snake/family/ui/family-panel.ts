import Atk from 'gi://Atk';
import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import type Cairo from 'cairo';
import { buildCanvas, themeOf } from '../../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { paintAndDispose } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { Die } from '../../board/ui/die.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintBeads } from '../../board/view/play/bead-art.ts';
import type { Scene } from '../view/family-scene.ts';
import { paintBanner, paintTurnCard } from '../view/turn-art.ts';
import { PlayerList } from './player-list.ts';

/** Makes a centred label of at most some lines. */
function buildWords(lines: number): Gtk.Label {
  return Object.assign(panelText(20), {
    xalign: 0.5,
    yalign: 0.5,
    justify: Gtk.Justification.CENTER,
    lines,
    ellipsize: Pango.EllipsizeMode.MIDDLE,
  });
}

/**
 * Shows whose turn it is, the die, what happened and where everyone stands. A move's result is there for screen readers
 * at once, but stays transparent until the pawn arrives.
 */
export class FamilyPanel {
  readonly widget: Gtk.Box;
  readonly die: Die;
  readonly #banner = buildCanvas({ width: 200, height: 56 }, (cr, frame) =>
    paintBanner(cr, frame, this.#scene.banner, paletteOf(this.#look(), frame.theme)),
  );
  readonly #beads = buildCanvas({ width: 1, height: 26 }, (cr, frame) =>
    paintBeads(cr, frame, this.#scene.roll ?? 0, this.#scene.counted, paletteOf(this.#look(), frame.theme)),
  );
  readonly #commentary = buildWords(2);
  readonly #news = buildWords(2);
  readonly #sequel = styled(buildWords(2), 'term');
  readonly #landing = styled(buildWords(2), 'landing');
  readonly #liveRegion = liveRegion(0, [this.#news, this.#landing, this.#sequel]);
  readonly #players: PlayerList;
  readonly #look: () => Look;
  #scene: Scene;

  /** Builds the panel, which `show` fills. A click on the die calls `roll`. */
  constructor(scene: Scene, look: () => Look, roll: () => void) {
    this.#scene = scene;
    this.#look = look;
    this.die = new Die(look, roll, 210);
    this.die.widget.marginBottom = 6;
    this.#players = new PlayerList(look, 24);
    this.#banner.vexpand = true;
    this.#banner.get_accessible().set_role(Atk.Role.LABEL);
    const card = column(0, [this.#banner, this.die.widget]);
    card.connect('draw', (_, cr: Cairo.Context) => {
      const size = { width: card.get_allocated_width(), height: card.get_allocated_height() };
      const palette = paletteOf(look(), themeOf(card));
      paintAndDispose(cr, () => paintTurnCard(cr, size, this.#scene.banner.pawn, palette));
      return false;
    });
    const words = new Gtk.Grid();
    this.#liveRegion.valign = Gtk.Align.CENTER;
    this.#commentary.heightRequest = 54;
    this.#landing.heightRequest = 44;
    this.#sequel.noShowAll = this.#landing.noShowAll = true;
    for (const layer of [this.#liveRegion, this.#commentary]) words.attach(layer, 0, 0, 1, 1);
    this.widget = column(4, [card, named(this.#beads, tr('Steps')), words, this.#players.widget]);
    card.marginBottom = 4;
  }

  /** Shows the game as far as it has been seen. */
  show(scene: Scene): void {
    const { family, squares, seat, headline, dice, commentary } = scene;
    this.#scene = scene;
    named(this.#banner, headline);
    this.die.show(...dice);
    this.#commentary.label = commentary;
    this.#liveRegion.opacity = commentary === '' ? 1 : 0;
    this.#players.show(family, [...squares.keys()], squares, seat);
    this.widget.queue_draw();
  }

  /** Keeps a place for the text of the square that a pawn lands on, or gives it up. */
  showLandings(shown: boolean): void {
    this.#landing.visible = shown;
  }

  /**
   * Writes what has happened, the text landed on and what follows, and has a screen reader say them.
   * A warning takes the first place.
   */
  tell([news, ...sequel]: readonly string[], warning = '', landing = ''): void {
    this.#landing.label = landing;
    this.#landing.tooltipText = landing;
    this.#news.label = warning || news;
    this.#sequel.label = sequel.join(' ');
    this.#sequel.visible = sequel.length > 0;
    announce(this.#liveRegion, [news, landing, ...sequel, warning].filter(Boolean).join(' '));
  }
}

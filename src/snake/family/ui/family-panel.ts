import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, panelText, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Die } from '../../board/ui/die.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintBeads } from '../../board/view/play/bead-art.ts';
import type { Scene } from '../view/family-scene.ts';
import { PlayerList } from './player-list.ts';
import { TurnCard } from './turn-card.ts';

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
 * Shows whose turn it is, the dice or a question's card, what happened and where everyone stands. A move's result is there
 * for screen readers at once, but stays transparent until the pawn arrives.
 */
export class FamilyPanel {
  readonly widget: Gtk.Box;
  readonly die: Die;
  readonly #turn: TurnCard;
  readonly #beads = buildCanvas({ width: 1, height: 26 }, (cr, frame) =>
    paintBeads(cr, frame, this.#scene.roll ?? 0, this.#scene.counted, paletteOf(this.#look(), frame.theme)),
  );
  readonly #beadRow = styled(column(0, [named(this.#beads, tr('Steps'))]), 'beads');
  readonly #commentary = buildWords(2);
  readonly #news = buildWords(2);
  readonly #sequel = styled(buildWords(2), 'term');
  /** The text landed on is for screen readers alone, since the card and the board show it. */
  readonly #landing = styled(buildWords(1), 'spoken');
  readonly #liveRegion = liveRegion(0, [this.#news, this.#landing, this.#sequel]);
  readonly #players: PlayerList;
  readonly #look: () => Look;
  #scene: Scene;
  #fullScreen = false;

  /** Builds the panel round a question's `card`, which shows itself. A click on the die calls `roll`. */
  constructor(scene: Scene, card: Gtk.Widget, look: () => Look, roll: () => void) {
    this.#scene = scene;
    this.#look = look;
    this.#turn = new TurnCard(scene, look, roll);
    this.die = this.#turn.die;
    this.#players = new PlayerList(look, 24);
    const words = styled(new Gtk.Grid({ vexpand: false }), 'words');
    this.#liveRegion.valign = Gtk.Align.CENTER;
    for (const layer of [this.#liveRegion, this.#commentary]) words.attach(layer, 0, 0, 1, 1);
    this.#commentary.vexpand = this.#beads.vexpand = this.#beads.visible = true;
    this.#beadRow.vexpand = false;
    this.#sequel.noShowAll = this.#beadRow.noShowAll = this.#players.widget.noShowAll = true;
    this.widget = column(4, [this.#turn.widget, this.#beadRow, card, words, this.#players.widget]);
  }

  /** Shows the game as far as it has been seen. The beads are for tables at which someone counts. */
  show(scene: Scene): void {
    const { family, squares, seat, commentary } = scene;
    this.#scene = scene;
    this.#turn.show(scene);
    this.#commentary.label = commentary;
    this.#liveRegion.opacity = commentary === '' ? 1 : 0;
    this.#beadRow.visible = !family.question && family.setup.players.some(({ counts }) => counts);
    this.#players.widget.visible = !family.question && !this.#fullScreen;
    this.#players.show(family, [...squares.keys()], squares, seat);
    this.widget.queue_draw();
  }

  /** In full screen, the list of players gives its room to the turn and the dice. */
  setFullScreen(full: boolean): void {
    this.#fullScreen = full;
    this.show(this.#scene);
  }

  /**
   * Writes what has happened and what follows, and has a screen reader say them, with the text landed on.
   * A warning takes the first place.
   */
  tell([news, ...sequel]: readonly string[], warning = '', landing = ''): void {
    this.#landing.label = landing;
    this.#news.label = warning || news;
    this.#sequel.label = sequel.join(' ');
    this.#sequel.visible = sequel.length > 0;
    announce(this.#liveRegion, [news, landing, ...sequel, warning].filter(Boolean).join(' '));
  }
}

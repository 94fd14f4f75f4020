import Atk from 'gi://Atk';
import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { numberField } from '../../../common/ui/form.ts';
import { column, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE } from '../../board/core/board.ts';
import { fitGrid } from '../../board/view/layout.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { paintBoard } from '../../board/view/squares/board-art.ts';
import { paintScreenContents } from '../../board/view/squares/contents-art.ts';
import { type Choice, type Offer, withSide } from '../core/offer.ts';
import { describeChoice, nameChoice } from '../view/offer-wording.ts';

const PICTURE_SIZE = { width: 256, height: 256 };
/** The characters in a line that the cards share, when there are several. */
const ROW_CHARS = 84;

/** One way to read a file: a picture of the board, how it was read, and a field for a side that the file leaves open. */
export class ChoiceCard {
  readonly widget: Gtk.Box;
  /** Shows only among several cards. */
  readonly radio: Gtk.RadioButton;
  readonly #offer: Offer;
  readonly #picture: Gtk.Widget;
  readonly #title = styled(new Gtk.Label(), 'term');
  readonly #notes: Gtk.Label;
  #sideField: Gtk.SpinButton | null = null;
  #choice: Choice;

  /** A lone card has its words beside the picture. Several have them below, and join the group of the `first`. */
  constructor(offer: Offer, choice: Choice, look: () => Look, first?: ChoiceCard) {
    const alone = offer.choices.length === 1;
    this.#offer = offer;
    this.#choice = choice;
    this.radio = Gtk.RadioButton.new_from_widget(first?.radio ?? null);
    if (!alone) this.radio.add(this.#title);
    this.#picture = this.#buildPicture(look);
    this.#notes = panelText(alone ? 50 : Math.floor(ROW_CHARS / offer.choices.length));
    const heading = row(6, [alone ? this.#title : this.radio]);
    heading.heightRequest = 36;
    if (choice.leastSide !== null) heading.pack_end(this.#buildSideField(choice.leastSide), false, false, 0);
    const scroller = new Gtk.ScrolledWindow({
      hscrollbarPolicy: Gtk.PolicyType.NEVER,
      overlayScrolling: false,
      minContentHeight: 72,
      expand: true,
    });
    scroller.add(this.#notes);
    const words = column(4, [heading, named(scroller, tr('How the file was read'))]);
    this.widget = alone ? row(18, [this.#picture, words]) : column(4, [this.#picture, words]);
    this.#show();
  }

  /** The choice, with a side that is typed but not yet confirmed. */
  get choice(): Choice {
    this.#sideField?.update();
    return this.#choice;
  }

  /** The control that needs an answer, if there is one. */
  get question(): Gtk.Widget | null {
    return this.#offer.choices.length > 1 ? this.radio : this.#sideField;
  }

  /** Builds the picture, a click on which chooses the card. */
  #buildPicture(look: () => Look): Gtk.Widget {
    const canvas = buildCanvas(PICTURE_SIZE, (cr, { theme }) => {
      const [{ board }, palette] = [this.#choice.imported, paletteOf(look(), theme)];
      cache.draw(cr, { x: 0, y: 0, ...PICTURE_SIZE }, [board, palette], (fresh) => {
        const picture = { board, grid: fitGrid(board, PICTURE_SIZE) };
        paintBoard(fresh, picture, palette);
        paintScreenContents(fresh, picture, palette);
      });
    });
    const cache = new CachedPicture(canvas);
    canvas.get_accessible().set_role(Atk.Role.IMAGE);
    canvas.halign = Gtk.Align.START;
    canvas.add_events(Gdk.EventMask.BUTTON_PRESS_MASK);
    canvas.connect('button-press-event', () => {
      this.radio.active = true;
      this.question?.grab_focus();
      return true;
    });
    return canvas;
  }

  /** Builds the field for the side, with its label. A change there chooses the card. */
  #buildSideField(leastSide: number): Gtk.Widget {
    const field = numberField(leastSide, MAX_SIDE);
    field.value = this.#choice.imported.board.columns;
    field.connect('value-changed', () => {
      this.#choice = withSide(this.#offer, this.#choice, field.get_value_as_int());
      this.radio.active = true;
      this.#show();
    });
    this.#sideField = field;
    return row(6, [new Gtk.Label({ label: tr('_Side'), useUnderline: true, mnemonicWidget: field }), field]);
  }

  /** Brings the picture and the words in step with the choice. */
  #show(): void {
    const [title, notes] = [nameChoice(this.#choice), describeChoice(this.#choice)];
    this.#title.label = title;
    this.#notes.label = notes;
    named(this.radio, title).get_accessible().accessibleDescription = notes;
    named(this.#picture, tr('Picture of the board, {size}', { size: title })).queue_draw();
  }
}

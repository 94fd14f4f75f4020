import Atk from 'gi://Atk';
import Gtk from 'gi://Gtk?version=3.0';
import { column, named, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { loadShippedBoards, type ShippedBoard } from '../platform/shipped-boards.ts';
import type { Look } from '../view/palette.ts';
import { describeLength } from '../view/shipped-wording.ts';
import { GalleryPictures } from './gallery-pictures.ts';

/** Makes a board's card: its picture, title, size and length. A screen reader hears it as one item. */
function buildCard({ board, mean, title, character }: ShippedBoard, picture: Gtk.Widget): Gtk.FlowBoxChild {
  const length = describeLength(board, mean);
  const child = column(0, [
    named(picture, title),
    styled(new Gtk.Label({ label: title }), 'term'),
    ...length.map((label) => new Gtk.Label({ label })),
  ]);
  const card = new Gtk.FlowBoxChild({ child, tooltipText: character });
  card.get_accessible().set_description(character);
  return named(card, [title, ...length].join(', '));
}

/** The boards that ship, as a grid of cards, of which one can be selected. It scrolls where it does not fit. */
export class Gallery {
  readonly widget: Gtk.Widget;
  readonly #boards = loadShippedBoards();
  readonly #cards: Gtk.FlowBox;

  /** Sets the cards `columns` to a row. `currentLook` is asked each time that they are drawn. */
  constructor(columns: number, currentLook: () => Look = () => 'classic') {
    const cards = new Gtk.FlowBox({
      homogeneous: true,
      columnSpacing: 8,
      minChildrenPerLine: columns,
      maxChildrenPerLine: columns,
      valign: Gtk.Align.START,
    });
    // GTK calls it a table, but gives screen readers no rows or columns to read.
    cards.get_accessible().set_role(Atk.Role.LIST_BOX);
    const pictures = new GalleryPictures(currentLook);
    for (const shipped of this.#boards) cards.add(buildCard(shipped, pictures.build(shipped.board)));
    const scroller = new Gtk.ScrolledWindow({ hscrollbarPolicy: Gtk.PolicyType.NEVER, vexpand: true });
    scroller.add(named(cards, tr('Boards')));
    cards.set_vadjustment(scroller.vadjustment);
    scroller.connect('mnemonic-activate', () => this.#focus());
    this.#cards = cards;
    this.widget = scroller;
  }

  /** The selected board, if any. */
  get selected(): ShippedBoard | undefined {
    const [card] = this.#cards.get_selected_children();
    return card && this.#boards[card.get_index()];
  }

  /** Selects the board with this file name, or none. */
  select(name: string | null): void {
    const card = this.#cards.get_child_at_index(this.#boards.findIndex((board) => board.name === name));
    if (card) this.#cards.select_child(card);
    else this.#cards.unselect_all();
  }

  /** Calls a listener when a card is clicked, or Return or Space is pressed on it. The arrow keys only select. */
  onActivated(listener: (board: ShippedBoard) => void): void {
    this.#cards.connect('child-activated', (_, card) => listener(this.#boards[card.get_index()]));
  }

  /** Gives the keyboard to the selected card, or else selects the first. */
  #focus(): boolean {
    return this.#cards.child_focus(Gtk.DirectionType.TAB_FORWARD);
  }
}

import Atk from 'gi://Atk';
import GLib from 'gi://GLib';
import GObject from 'gi://GObject';
import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import { column, named, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import type { Look } from '../view/looks/palette.ts';
import { GalleryPictures } from './gallery-pictures.ts';

/** A longer title is cut short, so that a file's name cannot widen the gallery. */
const LONGEST_TITLE = 16;

/** A board in the gallery. */
export interface GalleryBoard {
  readonly board: Board;
  readonly title: string;
  /** What it is like to play. */
  readonly character: string;
}

/** Makes a board's card: its picture, its title and some lines below. A screen reader hears it as one item. */
function buildCard(
  { title, character }: GalleryBoard,
  lines: readonly string[],
  picture: Gtk.Widget,
): Gtk.FlowBoxChild {
  const heading = new Gtk.Label({ label: title });
  if (title.length > LONGEST_TITLE)
    Object.assign(heading, { ellipsize: Pango.EllipsizeMode.MIDDLE, maxWidthChars: 1 });
  const child = column(0, [
    named(picture, title),
    styled(heading, 'term'),
    ...lines.map((label) => new Gtk.Label({ label })),
  ]);
  const card = new Gtk.FlowBoxChild({ child, tooltipText: character, valign: Gtk.Align.CENTER });
  card.get_accessible().set_description(character);
  return named(card, [title, ...lines].join(', '));
}

/** Boards as a grid of cards, of which one can be selected. It scrolls where it does not fit. */
export class Gallery<Entry extends GalleryBoard> {
  readonly widget: Gtk.Widget;
  readonly #entries: Entry[] = [];
  readonly #cards: Gtk.FlowBox;
  readonly #pictures: GalleryPictures;
  #fitting = 0;

  /** Sets the cards `columns` to a row. `currentLook` is asked each time that they are drawn. */
  constructor(columns: number, currentLook: () => Look = () => 'classic') {
    const cards = new Gtk.FlowBox({
      homogeneous: true,
      columnSpacing: 6,
      minChildrenPerLine: columns,
      maxChildrenPerLine: columns,
    });
    // GTK calls it a table, but gives screen readers no rows or columns to read.
    cards.get_accessible().set_role(Atk.Role.LIST_BOX);
    this.#pictures = new GalleryPictures(currentLook);
    const scroller = new Gtk.ScrolledWindow({ hscrollbarPolicy: Gtk.PolicyType.NEVER, vexpand: true });
    scroller.add(named(cards, tr('Boards')));
    cards.set_vadjustment(scroller.vadjustment);
    scroller.connect('mnemonic-activate', () => this.#focus());
    scroller.connect('size-allocate', () => {
      this.#fitting ||= GLib.idle_add(GLib.PRIORITY_HIGH_IDLE, () => this.#fitPictures());
    });
    scroller.connect('destroy', () => this.#fitting !== 0 && GLib.source_remove(this.#fitting));
    this.#cards = cards;
    this.widget = scroller;
  }

  /** Adds a board's card at the end, with some lines under its title. */
  add(entry: Entry, lines: readonly string[]): void {
    const card = buildCard(entry, lines, this.#pictures.build(entry.board));
    this.#entries.push(entry);
    this.#cards.add(card);
    card.show_all();
  }

  /** Takes a board's card away. */
  remove(entry: Entry): void {
    this.#cardOf(entry)?.destroy();
    this.#entries.splice(this.#entries.indexOf(entry), 1);
  }

  /** Shows only the cards that pass a test, `columns` to a row. */
  filter(test: (entry: Entry) => boolean, columns: number): void {
    this.#cards.minChildrenPerLine = this.#cards.maxChildrenPerLine = columns;
    // The keyboard can reach a card that GTK's own filter has hidden.
    for (const entry of this.#entries) this.#cardOf(entry)?.set({ noShowAll: true, visible: test(entry) });
  }

  /** Selects a board, or none. */
  select(entry: Entry | null): void {
    const card = entry && this.#cardOf(entry);
    if (card) this.#cards.select_child(card);
    else this.#cards.unselect_all();
  }

  /** Keeps one card selected at all times, and calls a listener when it becomes another. */
  onSelected(listener: (entry: Entry) => void): void {
    this.#cards.selectionMode = Gtk.SelectionMode.BROWSE;
    this.#cards.connect('focus', (_, direction) => this.#keepSelection(direction));
    this.#cards.connect('selected-children-changed', () => {
      const [card] = this.#cards.get_selected_children();
      if (card) listener(this.#entries[card.get_index()]);
    });
  }

  /** Calls a listener when a card is clicked, or Return or Space is pressed on it. The arrow keys only select. */
  onActivated(listener: (entry: Entry) => void): void {
    this.#cards.connect('child-activated', (_, card) => listener(this.#entries[card.get_index()]));
  }

  /** Makes the pictures as tall as they are wide, as far as the rows have room. It cannot be done during a layout. */
  #fitPictures(): boolean {
    const columns = this.#cards.maxChildrenPerLine;
    this.#fitting = 0;
    const cards = (this.#cards.get_children() as Gtk.FlowBoxChild[]).filter((card) => card.visible);
    const rowHeight = Math.floor(this.widget.get_allocated_height() / Math.ceil(cards.length / columns));
    for (const card of cards) {
      const [picture] = (card.get_child() as Gtk.Box).get_children();
      const room = rowHeight - (card.get_preferred_height()[1] - picture.heightRequest);
      picture.heightRequest = Math.max(picture.widthRequest, Math.min(picture.get_allocated_width(), room));
    }
    return GLib.SOURCE_REMOVE;
  }

  /** GTK selects each card that the focus passes. So the focus enters on the selected card, and Tab leaves at once. */
  #keepSelection(direction: Gtk.DirectionType): boolean {
    const [selected] = this.#cards.get_selected_children();
    if (!this.#cards.get_focus_child()) return selected?.child_focus(direction) ?? false;
    if (direction === Gtk.DirectionType.TAB_FORWARD || direction === Gtk.DirectionType.TAB_BACKWARD)
      GObject.signal_stop_emission_by_name(this.#cards, 'focus');
    return false;
  }

  /** Finds a board's card. */
  #cardOf(entry: Entry): Gtk.FlowBoxChild | null {
    return this.#cards.get_child_at_index(this.#entries.indexOf(entry));
  }

  /** Focuses the selected card, or else selects the first. */
  #focus(): boolean {
    return this.#cards.child_focus(Gtk.DirectionType.TAB_FORWARD);
  }
}

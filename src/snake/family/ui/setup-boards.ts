import Gtk from 'gi://Gtk?version=3.0';
import { buildFileChooser, once } from '../../../common/ui/dialogs.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Board, sameShape } from '../../board/core/board.ts';
import { loadShippedBoards } from '../../board/platform/shipped-boards.ts';
import { Gallery, type GalleryBoard } from '../../board/ui/gallery.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { BoardOpener } from '../../import/ui/board-opener.ts';
import type { NamedBoard } from '../core/setup.ts';
import { findLabelFile, nameBoard } from '../platform/family-labels.ts';

const COLUMNS = 5;
const USUAL_BOARD = 'classic.txt';

/** A card's board. Only one of the user's own has labels. */
type Card = GalleryBoard & Pick<NamedBoard, 'labelFile'>;

/** Tells whether two boards have the same squares and jumps. */
function isSame(first: Board, second: Board): boolean {
  return (
    sameShape(first, second) &&
    first.jumps.length === second.jumps.length &&
    first.jumps.every(
      ({ from, to }, index) => from === second.jumps[index].from && to === second.jumps[index].to,
    )
  );
}

/** The gallery of the boards that ship, whose last card is for a board of the user's own. */
export class SetupBoards {
  readonly widget: Gtk.Widget;
  readonly openButton = new Gtk.Button({ label: tr('_Open Board…'), useUnderline: true });
  readonly #gallery: Gallery<Card>;
  readonly #shipped = loadShippedBoards();
  readonly #chooser = once(() =>
    buildFileChooser(this.#window(), 'open', tr('Open Board'), (file) => this.#opener.open(file)),
  );
  readonly #opener: BoardOpener;
  #own: Card | undefined;

  /** Calls `chosen` whenever another board is selected. */
  constructor(look: () => Look, chosen: (board: NamedBoard) => void) {
    this.#opener = new BoardOpener({
      window: () => this.#window(),
      look,
      use: (board, file) => this.select(nameBoard(board, file)),
    });
    this.#gallery = new Gallery(COLUMNS, look);
    for (const shipped of this.#shipped) this.#add(shipped);
    this.#gallery.onSelected(({ board, title, labelFile }) => chosen({ board, boardName: title, labelFile }));
    this.openButton.connect('clicked', () => this.#chooser().present());
    this.widget = this.#gallery.widget;
  }

  /** Selects a board, or the usual one. A board that does not ship, or has labels, takes the last card. */
  select(wanted?: NamedBoard): void {
    const shipped = this.#shipped.find(({ board, name }) =>
      wanted ? isSame(board, wanted.board) && !findLabelFile(wanted) : name === USUAL_BOARD,
    );
    if (wanted && !shipped) {
      if (this.#own) this.#gallery.remove(this.#own);
      const title = printable(wanted.boardName);
      this.#own = {
        board: wanted.board,
        labelFile: wanted.labelFile,
        title,
        character: tr('Your own board: {name}', { name: title }),
      };
      this.#add(this.#own);
    }
    this.#gallery.select(shipped ?? this.#own ?? this.#shipped[0]);
  }

  /** Adds a board's card. */
  #add(entry: Card): void {
    this.#gallery.add(entry, [`${entry.board.columns}×${entry.board.rows}`]);
  }

  /** Finds the window that the gallery is in. */
  #window(): Gtk.Window {
    return this.widget.get_toplevel() as Gtk.Window;
  }
}

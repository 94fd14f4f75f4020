import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { buildFileChooser, once } from '../../../common/ui/dialogs.ts';
import { row } from '../../../common/ui/widgets.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Game, plainGame } from '../../board/core/game.ts';
import { formatGame } from '../../board/core/game-file.ts';
import { loadReadyGames } from '../../board/platform/ready-games.ts';
import { loadShippedBoards } from '../../board/platform/shipped-boards.ts';
import { Gallery, type GalleryBoard } from '../../board/ui/gallery.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { BoardOpener } from '../../import/ui/board-opener.ts';
import { type NamedGame, titleOf } from '../core/setup.ts';

const COLUMNS = 5;
/** The games are fewer, and their titles longer. */
const GAME_COLUMNS = 4;
const USUAL_BOARD = 'classic.txt';

/** A game in the gallery. */
interface Card extends GalleryBoard {
  readonly board: Game;
  /** The name of a shipped board's file. A ready-made game has none. */
  readonly name?: string;
}

/** Lists the boards and the games that ship. */
function listCards(): Card[] {
  const boards = loadShippedBoards().map((shipped) => ({ ...shipped, board: plainGame(shipped.board) }));
  return [
    ...boards,
    ...loadReadyGames().map(({ game, character }) => ({ board: game, title: game.title, character })),
  ];
}

/** The gallery of the boards and games that ship, whose last card is for one of the user's own. */
export class SetupBoards {
  readonly widget: Gtk.Widget;
  readonly openButton = new Gtk.Button({ label: tr('_Open Board…'), useUnderline: true });
  readonly #boardsTab = new Gtk.RadioButton({
    label: tr('Plain Boar_ds'),
    useUnderline: true,
  });
  readonly #gamesTab = new Gtk.RadioButton({
    label: tr('Ready-_made Games'),
    useUnderline: true,
  });
  /** Turns the gallery to the boards or the games, since a small screen has no room for both. */
  readonly tabs = Object.assign(row(8, [this.#boardsTab, this.#gamesTab]), { marginEnd: 8 });
  readonly #gallery: Gallery<Card>;
  readonly #shipped = listCards();
  readonly #chooser = once(() =>
    buildFileChooser(this.#window(), 'open', tr('Open Board'), (file) => this.#opener.open(file)),
  );
  readonly #opener: BoardOpener;
  #own: Card | undefined;

  /** Calls `chosen` whenever another game is selected, and `warn` with whatever a file's words lacked. */
  constructor(look: () => Look, chosen: (game: NamedGame) => void, warn: (warning: string | null) => void) {
    this.#opener = new BoardOpener({
      window: () => this.#window(),
      look,
      use: (game, file, warning) => {
        this.select({ game, name: displayName(file) });
        warn(warning ?? null);
      },
    });
    // A radio button is active until it joins a group.
    this.#gamesTab.join_group(this.#boardsTab);
    this.#gallery = new Gallery(COLUMNS, look);
    for (const shipped of this.#shipped) this.#add(shipped);
    this.#gallery.onSelected(({ board, title }) => chosen({ game: board, name: title }));
    this.#gallery.filter((card) => this.#isShown(card), COLUMNS);
    this.#gamesTab.connect('toggled', () => {
      this.#gallery.filter((card) => this.#isShown(card), this.#gamesTab.active ? GAME_COLUMNS : COLUMNS);
      this.#gallery.select(this.#shipped.find((card) => this.#isShown(card)) ?? null);
    });
    this.openButton.connect('clicked', () => this.#chooser().present());
    this.widget = this.#gallery.widget;
  }

  /** Selects a game, or the usual board. A game that does not ship takes the last card. */
  select(wanted?: NamedGame): void {
    const text = wanted && formatGame(wanted.game);
    const shipped = this.#shipped.find(({ board, name }) =>
      wanted ? formatGame(board) === text : name === USUAL_BOARD,
    );
    if (wanted && !shipped) {
      if (this.#own) this.#gallery.remove(this.#own);
      const title = printable(titleOf(wanted));
      this.#own = {
        board: wanted.game,
        title,
        character: tr('Your own board: {name}', { name: title }),
      };
      this.#add(this.#own);
    }
    if (shipped) (shipped.name ? this.#boardsTab : this.#gamesTab).active = true;
    this.#gallery.select(shipped ?? this.#own ?? this.#shipped[0]);
  }

  /** Tells whether a card belongs to the chosen tab. The user's own is on both. */
  #isShown(card: Card): boolean {
    return card === this.#own || (card.name === undefined) === this.#gamesTab.active;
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

import Gtk from 'gi://Gtk?version=3.0';
import { reusable } from '../../../common/ui/dialogs.ts';
import { column } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { squareShape } from '../../board/core/board.ts';
import { type Game, plainGame } from '../../board/core/game.ts';
import { loadReadyGames } from '../../board/platform/ready-games.ts';
import { Gallery, type GalleryBoard } from '../../board/ui/gallery.ts';
import { describeReadyLength } from '../../board/view/wording/ready-wording.ts';

const COLUMNS = 4;
/** With the header bar and the margins, this fits a screen of 1024×600. */
const GALLERY_SIZE = { widthRequest: 800, heightRequest: 430 };
const PICTURED_SHAPE = squareShape(6);
/** These only picture a generated board. */
const PICTURED_JUMPS = [
  { from: 2, to: 15 },
  { from: 18, to: 30 },
  { from: 20, to: 5 },
  { from: 34, to: 23 },
];

/** The ways to begin a new game. */
export interface Beginnings {
  readonly empty: () => void;
  readonly generated: () => void;
  readonly readyMade: (game: Game) => void;
}

/** One card of the dialog. */
interface Choice extends GalleryBoard {
  /** The lines below its title. */
  readonly lines: readonly string[];
  readonly begin: () => void;
}

/** Lists the empty board, the generated one and the ready-made games. */
function listChoices({ empty, generated, readyMade }: Beginnings): Choice[] {
  return [
    {
      board: plainGame({ ...PICTURED_SHAPE, jumps: [] }),
      title: tr('Empty Board'),
      character: tr('Place the snakes, the ladders and the words yourself.'),
      lines: [],
      begin: empty,
    },
    {
      board: plainGame({ ...PICTURED_SHAPE, jumps: PICTURED_JUMPS }),
      title: tr('Generated Board'),
      character: tr('Choose a size and a length, and the snakes and ladders are placed for you.'),
      lines: [],
      begin: generated,
    },
    ...loadReadyGames().map(({ game, character, minutes }) => ({
      board: game,
      title: game.title,
      character,
      lines: describeReadyLength(game, minutes),
      begin: () => readyMade(game),
    })),
  ];
}

/** Makes the dialog of New: a gallery, in which a click or Return begins a game, above a line on the selected card. */
export function buildNewDialog(parent: Gtk.Window, beginnings: Beginnings): Gtk.Dialog {
  const dialog = reusable(parent, new Gtk.Dialog({ title: tr('New Game'), modal: true, useHeaderBar: 1 }));
  const gallery = new Gallery<Choice>(COLUMNS);
  const about = new Gtk.Label({ wrap: true });
  const choices = listChoices(beginnings);
  for (const choice of choices) gallery.add(choice, choice.lines);
  gallery.onSelected(({ character }) => about.set_text(character));
  gallery.onActivated(({ begin }) => {
    dialog.hide();
    begin();
  });
  const content = column(12, [Object.assign(gallery.widget, GALLERY_SIZE), about]);
  content.margin = 12;
  content.show_all();
  dialog.get_content_area().add(content);
  dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
  dialog.connect('show', () => {
    gallery.select(choices[0]);
    gallery.widget.mnemonic_activate(false);
  });
  return dialog;
}

import Gtk from 'gi://Gtk?version=3.0';
import { reusable } from '../../../common/ui/dialogs.ts';
import { column } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { squareShape } from '../../board/core/board.ts';
import { plainGame } from '../../board/core/game.ts';
import { loadReadyGames } from '../../board/platform/ready-games.ts';
import { Gallery, type GalleryBoard } from '../../board/ui/gallery.ts';
import { describeReadyLength } from '../../board/view/wording/ready-wording.ts';
import { type BoardDocument, blankDocument } from '../platform/document.ts';
import type { EditorFiles } from './editor-files.ts';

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

/** One card of the dialog. */
interface Choice extends GalleryBoard {
  /** The lines below its title. */
  readonly lines: readonly string[];
  readonly opens: BoardDocument;
  /** What follows once it is open. */
  readonly next?: () => void;
}

/** Lists the empty board, the generated one and the ready-made games. */
function listChoices(generate: () => void): Choice[] {
  const blank = blankDocument(null);
  return [
    {
      board: plainGame({ ...PICTURED_SHAPE, jumps: [] }),
      title: tr('Empty Board'),
      character: tr('Place the snakes, the ladders and the words yourself.'),
      lines: [tr('any size'), tr('made by you')],
      opens: blank,
    },
    {
      board: plainGame({ ...PICTURED_SHAPE, jumps: PICTURED_JUMPS }),
      title: tr('Generated Board'),
      character: tr('Choose the minutes, and the snakes and ladders are placed for you.'),
      lines: [`${blank.game.columns}×${blank.game.rows}`, tr('any length')],
      opens: blank,
      next: generate,
    },
    ...loadReadyGames().map(({ game, character, minutes }) => ({
      board: game,
      title: game.title,
      character,
      lines: describeReadyLength(game, minutes),
      opens: { ...blank, game },
    })),
  ];
}

/** Makes the dialog of New: a gallery, where a click or Return opens a game that has no file yet. */
export function buildNewDialog(
  parent: Gtk.Window,
  document: EditorFiles['document'],
  generate: () => void,
): Gtk.Dialog {
  const dialog = reusable(parent, new Gtk.Dialog({ title: tr('New Game'), modal: true, useHeaderBar: 1 }));
  const gallery = new Gallery<Choice>(COLUMNS);
  const about = new Gtk.Label({ wrap: true });
  const choices = listChoices(generate);
  for (const choice of choices) gallery.add(choice, choice.lines);
  gallery.onSelected(({ character }) => about.set_text(character));
  gallery.onActivated(({ opens, next }) => {
    dialog.hide();
    document.confirmDiscard(() => {
      document.load(opens);
      next?.();
    });
  });
  const content = column(12, [Object.assign(gallery.widget, GALLERY_SIZE), about]);
  content.margin = 12;
  content.show_all();
  dialog.get_content_area().add(content);
  dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
  dialog.connect('show', () => {
    // The gallery takes the keyboard on its selected card only when it comes from outside.
    dialog.set_focus(null);
    gallery.select(choices[0]);
    gallery.widget.mnemonic_activate(false);
  });
  return dialog;
}

import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../common/platform/files.ts';
import { projectPath } from '../../common/platform/project.ts';
import { buildCanvas } from '../../common/ui/canvas.ts';
import { buildFileChooser } from '../../common/ui/dialogs.ts';
import { column, named, row } from '../../common/ui/widgets.ts';
import { paintAt } from '../../common/view/shapes.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { loadBoard } from '../platform/load-board.ts';
import { paintBoard } from '../view/board-art.ts';
import { fitGrid } from '../view/layout.ts';
import { PALETTES } from '../view/palette.ts';

/** A board is painted this large and then shrunk, so that its picture has all its detail. */
const FULL_SIZE = { width: 420, height: 420 };
const PICTURE = { width: 112, height: 112 };

/** Makes a button that shows a board and its name. */
function buildBoardButton(board: Board, name: string): Gtk.Button {
  const picture = buildCanvas(PICTURE, (cr, { theme }) =>
    paintAt(cr, { x: 0, y: 0 }, PICTURE.width / FULL_SIZE.width, 0, () =>
      paintBoard(cr, { board, grid: fitGrid(board.side, FULL_SIZE) }, PALETTES[theme]),
    ),
  );
  picture.halign = Gtk.Align.CENTER;
  const label = `${name} · ${board.side}×${board.side}`;
  return named(
    new Gtk.Button({ relief: Gtk.ReliefStyle.NONE, child: column(2, [picture, new Gtk.Label({ label })]) }),
    label,
  );
}

/** Makes the dialog of Open Board: a file chooser, over pictures of the boards that ship. */
export function buildBoardChooser(parent: Gtk.Window, open: (file: Gio.File) => void): Gtk.FileChooserDialog {
  const chooser = buildFileChooser(parent, 'open', tr('Open Board'), open);
  const folder = Gio.File.new_for_path(projectPath('data', 'boards'));
  const shipped = [...folder.enumerate_children('standard::name', Gio.FileQueryInfoFlags.NONE, null)]
    .map((info) => folder.get_child(info.get_name()))
    .flatMap((file) => {
      const board = loadBoard(file);
      return board.ok ? [{ file, board: board.value }] : [];
    })
    .sort((first, second) => first.board.side - second.board.side);
  const buttons = shipped.map(({ file, board }) => {
    const button = buildBoardButton(board, displayName(file).replace(/\.txt$/, ''));
    button.connect('clicked', () => {
      chooser.hide();
      open(file);
    });
    return button;
  });
  chooser.extraWidget = row(6, buttons);
  chooser.extraWidget.show_all();
  return chooser;
}

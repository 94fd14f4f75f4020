import Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { addToNotice, buildNotice } from '../../../common/ui/dialogs.ts';
import { column, named, paragraph, row } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { freshRecord, replay } from '../../puzzle/core/formats/record.ts';
import type { Move } from '../../puzzle/core/moves.ts';
import { puzzleFrom } from '../../puzzle/core/puzzle.ts';
import { layOut } from '../../puzzle/view/layout.ts';
import { PALETTES } from '../../puzzle/view/palette.ts';
import { paintPuzzle } from '../../puzzle/view/puzzle-art.ts';
import { sceneOf } from '../../puzzle/view/scene.ts';

const SOLUTION = [6, 8, 4, 3, 7, 5, 1, 0, 2];
const PICTURE = { width: 170, height: 170 };

/** Shows the sample puzzle after some moves, over a caption. */
function buildExample(caption: string, moves: readonly Move[]): Gtk.Box {
  const puzzle = puzzleFrom({ width: 3, height: 3 }, SOLUTION, [5]);
  const scene = sceneOf(puzzle, replay({ ...freshRecord(puzzle), moves, played: moves.length }).position);
  const picture = buildCanvas(PICTURE, (cr, frame) =>
    paintPuzzle(cr, scene, layOut(puzzle, frame), PALETTES[frame.theme]),
  );
  return column(0, [named(picture, caption), new Gtk.Label({ label: caption })]);
}

/** Builds the rules, with a small puzzle at three stages. */
export function buildHelpDialog(parent: Gtk.Window): Gtk.MessageDialog {
  const dialog = buildNotice(parent, tr('How to play'));
  dialog.secondaryText = tr('Link all the squares into one chain, from 1 to the star.');
  const links = [
    { kind: 'link', from: 6, to: 8 },
    { kind: 'link', from: 4, to: 3 },
  ] as const;
  const examples = row(8, [
    buildExample(tr('A puzzle'), []),
    buildExample(tr('Two links made'), links),
    buildExample(tr('Its solution'), [{ kind: 'solve', solution: SOLUTION }]),
  ]);
  examples.halign = Gtk.Align.CENTER;
  const rules = [
    tr('Each arrow points towards the next number, which may be near or far. Numbers in a box are given.'),
    tr(
      'Drag from a square to the one after it, or click both; the squares that are not possible dim. Right-drag to link backwards, and drag off the board to unlink. With the keys: Return, Tab, Return.',
    ),
    tr('Only a drag, or the key L, replaces a link. A cross shows first what it will cut.'),
    tr(
      'Finished squares fade. A solid arrow still leads nowhere, and nothing leads to a dot yet. A chain with no number shows a, a+1 and so on. Point at a chain to see its path.',
    ),
    tr(
      'Stuck? Hint shows where to look, then why, then the link. The pencil rules a link out. After a checkpoint, try some links, then keep them or go back.',
    ),
    tr('The menu has a new puzzle each day, a calendar of the days that you solved, and your records.'),
    tr('Copy gives the puzzle as an ID, a link or a typed grid. Paste or drop any of them here to play it.'),
    tr('Print (Ctrl+P) puts this puzzle, this game or a booklet of new puzzles on paper, or in a PDF.'),
  ];
  addToNotice(dialog, column(8, [examples, ...rules.map((rule) => paragraph(rule, 100))]));
  return dialog;
}

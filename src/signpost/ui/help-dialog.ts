import Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../common/ui/canvas.ts';
import { addToNotice, buildNotice } from '../../common/ui/dialogs.ts';
import { column, named, paragraph, row } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { freshRecord, replay } from '../core/formats/record.ts';
import type { Move } from '../core/moves.ts';
import { puzzleFrom } from '../core/puzzle.ts';
import { layOut } from '../view/layout.ts';
import { PALETTES } from '../view/palette.ts';
import { paintPuzzle } from '../view/puzzle-art.ts';
import { sceneOf } from '../view/scene.ts';

const SOLUTION = [6, 8, 4, 3, 7, 5, 1, 0, 2];
const PICTURE = { width: 190, height: 190 };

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
    tr('Each arrow points at the next square, which may be any distance away. Numbers on a plate are given.'),
    tr(
      'Drag from a square to its successor, or click one and then the other. Right-drag to its predecessor. Drag off the board to unlink. With the keys: arrows, Return and Delete.',
    ),
    tr(
      'A solid arrow still needs a successor, and a dot a predecessor. A chain with no number yet shows a, a+1 and so on.',
    ),
  ];
  addToNotice(dialog, column(8, [examples, ...rules.map((rule) => paragraph(rule, 90))]));
  return dialog;
}

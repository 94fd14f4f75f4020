import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Action } from '../../../common/ui/actions.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { reusable } from '../../../common/ui/dialogs.ts';
import { column, named, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { PALETTES } from '../../puzzle/view/palette.ts';
import { type Example, paintExample, paintExampleSquare } from '../view/help-art.ts';
import { firstSteps, furtherTopics, squareSigns, type Topic } from '../view/help-wording.ts';

const [BOARD_SIDE, SQUARE_SIDE] = [212, 96];

/** Sets a topic's words under its heading, about so many characters wide. */
function buildWords({ title, text }: Topic, width: number): Gtk.Box {
  const heading = styled(new Gtk.Label({ label: title, xalign: 0 }), 'term');
  return column(3, [heading, Object.assign(panelText(width), { label: text })]);
}

/** Makes a square picture of a topic's example. */
function buildPicture(topic: Topic & Example, side: number, paint: typeof paintExample): Gtk.Widget {
  const size = { width: side, height: side };
  const canvas = buildCanvas(size, (cr, { theme }) => paint(cr, topic, size, PALETTES[theme]));
  return named(Object.assign(canvas, { halign: Gtk.Align.START, valign: Gtk.Align.START }), topic.title);
}

/** Lays the first steps out side by side, over a button that starts the lesson. */
function buildSteps(lesson: Gtk.Button): Gtk.Widget {
  const steps = firstSteps().map((step) =>
    column(0, [
      buildPicture(step, BOARD_SIDE, paintExample),
      Object.assign(buildWords(step, 20), { marginStart: 14 }),
    ]),
  );
  const page = column(12, [Object.assign(row(0, steps), { homogeneous: true })]);
  page.pack_end(
    row(12, [new Gtk.Label({ label: tr('Try it on six tiny boards:'), hexpand: true, xalign: 1 }), lesson]),
    false,
    false,
    0,
  );
  return page;
}

/** Sets topics in two columns. */
function buildColumns(topics: readonly Gtk.Widget[]): Gtk.Grid {
  const grid = new Gtk.Grid({ rowSpacing: 18, columnSpacing: 28, columnHomogeneous: true });
  for (const [index, topic] of topics.entries()) grid.attach(topic, index % 2, Math.floor(index / 2), 1, 1);
  return grid;
}

/** Builds Help, whose first page is enough to start playing. `learn` opens the lesson. */
export function buildHelpDialog(parent: Gtk.Window, learn: Action): Gtk.Dialog {
  const title = `${tr('How to play')} – ${GLib.get_application_name()}`;
  const dialog = reusable(parent, new Gtk.Dialog({ title, resizable: false, useHeaderBar: 1 }));
  const lesson = styled(new Gtk.Button({ label: learn.label, useUnderline: true }), 'suggested-action');
  lesson.connect('clicked', () => {
    dialog.hide();
    learn.run();
  });
  const signs = squareSigns().map((sign) =>
    row(14, [buildPicture(sign, SQUARE_SIDE, paintExampleSquare), buildWords(sign, 30)]),
  );
  const pages = new Gtk.Notebook({ showBorder: false });
  for (const [label, page] of [
    [tr('Start here'), buildSteps(lesson)],
    [tr('What the squares show'), buildColumns(signs)],
    [tr('Tips and more'), buildColumns(furtherTopics().map((topic) => buildWords(topic, 44)))],
  ] as const) {
    pages.append_page(Object.assign(page, { margin: 14 }), new Gtk.Label({ label }));
    pages.child_set_property(page, 'tab-expand', true);
  }
  dialog.get_accessible().set_description(
    firstSteps()
      .map(({ text }) => text)
      .join(' '),
  );
  Object.assign(dialog.get_content_area(), { borderWidth: 0 }).add(pages);
  pages.show_all();
  return dialog;
}

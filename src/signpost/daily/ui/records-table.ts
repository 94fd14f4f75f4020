import Gtk from 'gi://Gtk?version=3.0';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatTime } from '../../puzzle/view/play-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { RecordRow } from '../core/records.ts';
import { describeRecordRow } from '../view/record-wording.ts';

const STYLE_SHEET = `
  .records-line { padding: 6px 16px; font-feature-settings: "tnum"; }
  .records-heading { border-bottom: 1px solid @borders; }
  .records-list row { padding: 0; }
  .records-list row:nth-child(even) { background: alpha(@theme_fg_color, 0.04); }
  .records-list row:focus { background: alpha(@theme_selected_bg_color, 0.18); }
`;

/** Makes a cell of a column of figures. */
function cell(label: string): Gtk.Label {
  return new Gtk.Label({ label, xalign: 1 });
}

/** Lays out a line of the table. Its cells are equally wide, so the columns of all lines meet. */
function line(cells: readonly Gtk.Widget[]): Gtk.Box {
  return styled(Object.assign(row(6, cells), { homogeneous: true }), 'records-line');
}

/** Makes a row, which a screen reader speaks as one. */
function buildRow(record: RecordRow): Gtk.ListBoxRow {
  const { width, height, level, solved, unhelped } = record;
  const kind = row(6, [
    styled(new Gtk.Label({ label: `${width}×${height}`, xalign: 0, widthChars: 6 }), 'term'),
    new Gtk.Label({ label: level ? nameLevel(level) : tr('Ungraded') }),
  ]);
  const child = line([
    kind,
    cell(String(solved)),
    cell(String(unhelped?.solved ?? 0)),
    styled(cell(unhelped ? formatTime(unhelped.best) : '–'), 'term'),
    cell(unhelped ? formatTime(unhelped.usual) : '–'),
  ]);
  return named(new Gtk.ListBoxRow({ child, activatable: false }), describeRecordRow(record));
}

/** The times for each size and level, which scroll under their headings. The arrow keys go from row to row. */
export class RecordsTable {
  readonly widget: Gtk.Widget;
  readonly #list = styled(new Gtk.ListBox({ selectionMode: Gtk.SelectionMode.NONE }), 'records-list');
  readonly #scroller = new Gtk.ScrolledWindow({ hscrollbarPolicy: Gtk.PolicyType.NEVER, vexpand: true });

  /** Builds the table, with no rows. */
  constructor() {
    addStyleSheet(STYLE_SHEET);
    const figures = [tr('Solved'), tr('Without help'), tr('Best'), tr('Usual')].map(cell);
    const heading = styled(line([new Gtk.Label({ label: tr('Puzzle'), xalign: 0 }), ...figures]), 'term');
    this.#scroller.add(named(this.#list, tr('Times by size and level')));
    this.widget = new Gtk.Frame({ child: column(0, [styled(heading, 'records-heading'), this.#scroller]) });
  }

  /** Replaces the rows. */
  show(records: readonly RecordRow[]): void {
    for (const old of this.#list.get_children()) old.destroy();
    for (const record of records) this.#list.add(buildRow(record));
    this.#list.show_all();
  }

  /** Goes to the first row. */
  focus(): void {
    this.#list.get_row_at_index(0)?.grab_focus();
    this.#scroller.vadjustment.value = 0;
  }
}

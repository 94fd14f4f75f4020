import Gtk from 'gi://Gtk?version=3.0';
import { once } from '../../../common/ui/dialogs.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { newPlayers } from '../core/seating.ts';
import { type NamedBoard, type Table, USUAL_RULES } from '../core/table.ts';
import { SetupBoards } from './setup-boards.ts';
import { SetupForecast } from './setup-forecast.ts';
import { SetupPlayers } from './setup-players.ts';
import { buildRules } from './setup-rules.ts';

const installStyles = once(() => {
  addStyleSheet(`
    .pawn-button { padding: 0 2px; }
    .setup flowboxchild { border-radius: 10px; padding: 4px 4px 5px; font-size: 88%; }
    .setup flowboxchild:selected { background: alpha(@theme_selected_bg_color, 0.2);
      box-shadow: inset 0 0 0 3px @theme_selected_bg_color; outline-offset: -5px; }
    .setup flowboxchild:selected label { color: @theme_fg_color; }
  `);
  return true;
});

/** What the set-up page starts from, and whom it tells. */
export interface SetupOptions {
  /** Goes before the last table's board. */
  readonly board?: NamedBoard;
  readonly lastTable?: Table | null;
  /** Goes before the last table's choices. */
  readonly preset?: Partial<Pick<Table, 'players' | 'finish'>>;
  readonly look: () => Look;
  readonly onStart: (table: Table) => void;
}

/** Makes a heading whose mnemonic leads to a control. */
function buildHeading(label: string, mnemonicWidget: Gtk.Widget): Gtk.Widget {
  return styled(
    new Gtk.Label({ label, useUnderline: true, mnemonicWidget, xalign: 0, hexpand: true }),
    'headline',
  );
}

/** The page on which a family chooses its board, players and rules. */
export class SetupPage {
  readonly widget: Gtk.Widget;
  readonly #players: SetupPlayers;
  readonly #forecast = new SetupForecast();
  #table: Table;
  /** Controls report even the changes that come from showing the table. */
  #showing = false;

  /** Builds the page. Start has the keyboard whenever the page appears. */
  constructor({ board, lastTable, preset, look, onStart }: SetupOptions) {
    installStyles();
    this.#table = {
      board: { side: 1, jumps: [] },
      boardName: '',
      players: newPlayers(2),
      ...USUAL_RULES,
      ...lastTable,
      ...preset,
    };
    this.#players = new SetupPlayers({
      look,
      players: () => this.#table.players,
      change: (players) => this.#change({ players }),
    });
    const boards = new SetupBoards(look, (chosen) => this.#change(chosen));
    boards.select(board ?? lastTable ?? undefined);
    const start = new Gtk.Button({
      label: tr('_Start'),
      useUnderline: true,
      canDefault: true,
      heightRequest: 48,
    });
    start.connect('clicked', () => onStart(this.#table));
    start.connect('map', () => {
      start.grab_default();
      start.grab_focus();
    });
    const left = column(8, [
      row(6, [buildHeading(tr('Which _board?'), boards.widget), boards.openButton]),
      boards.widget,
      buildRules(this.#table, (changes) => this.#change(changes)),
    ]);
    this.#players.widget.vexpand = true;
    const right = column(8, [
      buildHeading(tr('Who _plays?'), this.#players.firstName),
      this.#players.widget,
      this.#forecast.widget,
      styled(start, 'suggested-action'),
    ]);
    right.hexpand = false;
    const panels = row(10, [styled(left, 'side-panel'), styled(right, 'side-panel')]);
    panels.margin = 10;
    this.widget = styled(panels, 'setup');
  }

  /** Changes the table, and shows it. */
  #change(changes: Partial<Table>): void {
    if (this.#showing) return;
    this.#table = { ...this.#table, ...changes };
    this.#showing = true;
    this.#players.show(this.#table.players);
    this.#showing = false;
    this.#forecast.show(this.#table);
  }
}

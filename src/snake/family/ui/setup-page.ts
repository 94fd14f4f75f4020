import Gtk from 'gi://Gtk?version=3.0';
import { once } from '../../../common/ui/dialogs.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { squareShape } from '../../board/core/board.ts';
import { fitsBoardFile, plainGame } from '../../board/core/game.ts';
import { DEFAULT_RULES, type Finish, type Rules } from '../../board/core/rules.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { newPlayers } from '../core/seating.ts';
import type { FamilySetup, NamedGame, Seat } from '../core/setup.ts';
import { SetupBoards } from './setup-boards.ts';
import { SetupForecast } from './setup-forecast.ts';
import { SetupPlayers } from './setup-players.ts';
import { SetupRules } from './setup-rules.ts';

const installStyles = once(() => {
  addStyleSheet(`
    .pawn-button { padding: 0 2px; }
    .setup button.role-button { padding: 0 4px 0 8px; }
    .setup button.remove-button { padding: 0; min-width: 38px; background: none; border-color: transparent; }
    .setup checkbutton, .setup radiobutton { min-height: 32px; }
    .setup flowboxchild { border-radius: 10px; padding: 4px 4px 5px; font-size: 88%; }
    .setup flowboxchild:selected { background: alpha(@theme_selected_bg_color, 0.2);
      box-shadow: inset 0 0 0 3px @theme_selected_bg_color; outline-offset: -5px; }
    .setup flowboxchild:selected label { color: @theme_fg_color; }
  `);
  return true;
});

/** What the set-up page starts from, and whom it tells. */
export interface SetupOptions {
  /** Goes before the last set-up's game. */
  readonly game?: NamedGame;
  readonly lastSetup?: FamilySetup | null;
  /** Goes before the last set-up's choices. */
  readonly preset?: { readonly players?: readonly Seat[]; readonly finish?: Finish };
  readonly look: () => Look;
  readonly warn: (warning: string | null) => void;
  readonly onStart: (setup: FamilySetup) => void;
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
  readonly #rules = new SetupRules(
    () => this.#setup,
    (changes) => this.#change(changes),
  );
  #setup: FamilySetup;
  /** The rules last chosen for a plain board, which has none of its own. */
  #houseRules: Rules = DEFAULT_RULES;
  /** Controls report even the changes that come from showing the set-up. */
  #showing = false;

  /** Builds the page. Start has the keyboard whenever the page appears. */
  constructor({ game, lastSetup, preset, look, warn, onStart }: SetupOptions) {
    installStyles();
    this.#setup = {
      game: plainGame({ ...squareShape(1), jumps: [] }),
      name: '',
      players: preset?.players ?? lastSetup?.players ?? newPlayers(2),
      rules: DEFAULT_RULES,
      wrongGoesBack: lastSetup?.wrongGoesBack ?? false,
      newBoards: lastSetup?.newBoards ?? false,
    };
    if (lastSetup && fitsBoardFile(lastSetup.game)) this.#houseRules = lastSetup.rules;
    this.#players = new SetupPlayers({
      look,
      players: () => this.#setup.players,
      change: (players) => this.#change({ players }),
    });
    const boards = new SetupBoards(
      look,
      (chosen) =>
        this.#change({ ...chosen, rules: fitsBoardFile(chosen.game) ? this.#houseRules : chosen.game.rules }),
      warn,
    );
    boards.select(game ?? lastSetup ?? undefined);
    const { rules } = !game && lastSetup ? lastSetup : this.#setup;
    this.#change({ rules: { ...rules, finish: preset?.finish ?? rules.finish } });
    const start = new Gtk.Button({
      label: tr('_Start'),
      useUnderline: true,
      canDefault: true,
      heightRequest: 48,
    });
    start.connect('clicked', () => onStart(this.#setup));
    start.connect('map', () => {
      start.grab_default();
      start.grab_focus();
    });
    const left = column(8, [
      row(6, [buildHeading(tr('Which _board?'), boards.widget), boards.tabs, boards.openButton]),
      boards.widget,
      this.#rules.widget,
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

  /** Changes the set-up, and shows it. */
  #change(changes: Partial<FamilySetup>): void {
    if (this.#showing) return;
    this.#setup = { ...this.#setup, ...changes };
    if (fitsBoardFile(this.#setup.game)) this.#houseRules = this.#setup.rules;
    this.#showing = true;
    this.#rules.show();
    this.#players.show(this.#setup.players);
    this.#showing = false;
    this.#forecast.show(this.#setup);
  }
}

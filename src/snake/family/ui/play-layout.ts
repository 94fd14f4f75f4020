import Gtk from 'gi://Gtk?version=3.0';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import type { Size } from '../../../common/view/geometry.ts';
import type { Shape } from '../../board/core/board.ts';

/** The page is this many equal columns wide. The panel has a third, or beside a wide board in full screen a quarter. */
const COLUMNS = { all: 12, panel: 4, slimPanel: 3 };
/** The least room for the panel, with its margins. */
const PANEL: Size = { width: 252, height: 480 };
/** On a page larger than this, the panel's text and buttons grow with the page. */
const UNSCALED: Size = { width: 1024, height: 600 };

const STYLE_SHEET = `
  .side-panel.beside-board { padding: 0.5em; }
  .beside-board button { min-height: 2.6em; }
  .beside-board button.image-button { min-width: 3.2em; padding: 0; }
  .beside-board button.suggested-action { font-size: 115%; }
  .beside-board .turn { min-height: 5.4em; }
  .beside-board .beads { min-height: 1.8em; }
  .beside-board .words { min-height: 3.7em; }
  .beside-board .spoken { font-size: 1px; opacity: 0; }
  .player { padding: 0 8px 0 4px; border-radius: 7px; }
  .player.marked { background: alpha(gray, 0.22); font-weight: bold; }
`;

/** The buttons under the panel. */
export interface PlayButtons {
  readonly takeBack: Gtk.Button;
  readonly main: Gtk.Button;
  /** In full screen it stands in for Take Back, since a touch screen has no other way out. */
  readonly leaveFullScreen: Gtk.Button;
}

/** Shares the play page out between the board and what stands beside it. */
export class PlayLayout {
  readonly widget = new Gtk.Grid({ columnHomogeneous: true });
  readonly #board: Gtk.Widget;
  /** It keeps the enlarged panel from holding the window at its size, and scrolls only under very large fonts. */
  readonly #side = new Gtk.ScrolledWindow({ widthRequest: PANEL.width, heightRequest: PANEL.height });
  readonly #buttons: PlayButtons;
  readonly #zoom = new Gtk.CssProvider();
  #scale = 1;

  /** Puts the panel beside the board, over its buttons. */
  constructor(board: Gtk.Widget, panel: Gtk.Widget, buttons: PlayButtons) {
    addStyleSheet(STYLE_SHEET);
    this.#board = board;
    this.#buttons = buttons;
    const { takeBack, main, leaveFullScreen } = buttons;
    main.hexpand = takeBack.noShowAll = leaveFullScreen.noShowAll = true;
    const sidebar = column(6, [panel, row(6, [takeBack, leaveFullScreen, main])]);
    Object.assign(styled(styled(sidebar, 'side-panel'), 'beside-board'), { margin: 8, marginStart: 0 });
    for (const widget of [sidebar, takeBack.image, leaveFullScreen.image])
      widget.get_style_context().add_provider(this.#zoom, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION);
    this.#side.add(sidebar);
    this.widget.add(board);
    this.widget.add(this.#side);
    this.widget.connect('size-allocate', (_, size) => this.#scaleTo(size));
  }

  /** Divides the page for a board of some shape, in a window or in full screen. */
  arrange({ columns, rows }: Shape, fullScreen: boolean): void {
    const panel = fullScreen && columns > rows ? COLUMNS.slimPanel : COLUMNS.panel;
    this.widget.child_set_property(this.#board, 'width', COLUMNS.all - panel);
    this.widget.child_set_property(this.#side, 'left-attach', COLUMNS.all - panel);
    this.widget.child_set_property(this.#side, 'width', panel);
    this.#buttons.takeBack.visible = !fullScreen;
    this.#buttons.leaveFullScreen.visible = fullScreen;
  }

  /** Enlarges the panel's text in steps of a tenth, and with it all that is measured in `em`. */
  #scaleTo({ width, height }: Size): void {
    const scale = Math.max(
      1,
      Math.floor(10 * Math.min(width / UNSCALED.width, height / UNSCALED.height)) / 10,
    );
    if (scale === this.#scale) return;
    this.#scale = scale;
    const rules = `box { font-size: ${scale}em; } image { -gtk-icon-transform: scale(${scale}); }`;
    this.#zoom.load_from_data(new TextEncoder().encode(rules));
  }
}

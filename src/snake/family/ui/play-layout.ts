import Gtk from 'gi://Gtk?version=3.0';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { buttonRow, column, styled } from '../../../common/ui/widgets.ts';

/** A page larger than this is likely to be watched from afar, and gets larger text. */
const ROOMY = { width: 1400, height: 850 };

const STYLE_SHEET = `
  .roomy { font-size: 150%; }
  .landing { font-size: 135%; font-weight: bold; }
  .player { padding: 0 8px 0 4px; border-radius: 7px; }
  .player.marked { background: alpha(gray, 0.22); font-weight: bold; }
`;

/** Shares the play page out between the board and what stands beside it. */
export class PlayLayout {
  readonly widget = new Gtk.Grid({ columnHomogeneous: true });

  /** Puts the panel beside the board, over its buttons. */
  constructor(board: Gtk.Widget, panel: Gtk.Widget, buttons: Gtk.Button[]) {
    addStyleSheet(STYLE_SHEET);
    const sidebar = column(6, [panel, buttonRow(buttons)]);
    Object.assign(styled(sidebar, 'side-panel'), { margin: 10, marginStart: 0 });
    this.widget.attach(board, 0, 0, 2, 1);
    this.widget.attach(sidebar, 2, 0, 1, 1);
    this.widget.connect('size-allocate', (_, { width, height }) => {
      const roomy = width > ROOMY.width && height > ROOMY.height;
      sidebar.get_style_context()[roomy ? 'add_class' : 'remove_class']('roomy');
    });
  }
}

import type Gtk from 'gi://Gtk?version=3.0';
import type { NoticeBar } from '../../../common/ui/notice-bar.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import { column, row, styled } from '../../../common/ui/widgets.ts';
import { needsTools } from '../../play/core/tools.ts';
import type { BoardArea } from '../../play/ui/board-area.ts';
import { describeKind } from '../../puzzle/view/play-wording.ts';
import type { PuzzleActions } from './action-names.ts';
import { coverWhilePaused } from './pause-cover.ts';
import type { PlayController } from './play-controller.ts';
import type { SidePanel } from './side-panel.ts';

/** The parts of the window that are set in it. */
interface Parts {
  readonly controller: PlayController;
  readonly actions: PuzzleActions;
  readonly area: BoardArea;
  readonly panel: SidePanel;
  readonly notices: NoticeBar;
  readonly menu: Gtk.MenuButton;
}

/** Fills the header bar, and fits it to each game that starts. */
function fillHeader(header: Gtk.HeaderBar, { controller, actions, menu }: Parts): void {
  const history = [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')];
  const zoom = row(0, [actions.iconButton('zoomOut', 'zoom-out'), actions.iconButton('zoomIn', 'zoom-in')]);
  zoom.show_all();
  zoom.noShowAll = true;
  header.pack_start(actions.button('new'));
  header.pack_start(styled(row(0, history), 'linked'));
  header.pack_end(menu);
  header.pack_end(styled(zoom, 'linked'));
  controller.listen(({ kind }) => {
    if (kind !== 'started') return;
    header.subtitle = describeKind(controller.play);
    zoom.visible = needsTools(controller.play);
  });
}

/** Sets the board beside the panel, fills the header bar, and gives the board the focus. */
export function fillWindow({ window, header }: Shell, parts: Parts): void {
  const { controller, area, panel, notices } = parts;
  const place = row(0, [area.widget]);
  coverWhilePaused(controller, area, place);
  window.add(column(0, [notices.widget, row(0, [place, panel.widget])]));
  fillHeader(header, parts);
  area.canvas.grab_focus();
}

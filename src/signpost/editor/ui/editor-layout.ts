import Gtk from 'gi://Gtk?version=3.0';
import { buildMenuButton } from '../../../common/ui/actions.ts';
import { once } from '../../../common/ui/dialogs.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { buttonRow, column, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { EditorActions } from './action-names.ts';

export type EditorMenus = Readonly<Record<'main' | 'level' | 'copy', Gtk.MenuButton>>;

/** The widgets that the window keeps up to date. */
interface Parts {
  readonly menus: EditorMenus;
  readonly notices: Gtk.Widget[];
  readonly pad: Gtk.Widget;
  readonly board: Gtk.Widget;
  /** The verdict, and the message under it. */
  readonly words: Gtk.Widget[];
  readonly work: Gtk.Widget;
}

const installStyles = once(() => {
  addStyleSheet(`
    button.pad { padding: 4px 6px; min-width: 16px; }
    .verdict { padding: 10px 12px; border: 2px solid @borders; border-radius: 8px; }
    .verdict .headline { font-size: 130%; }
    .verdict.good { border-color: @success_color; background: alpha(@success_color, 0.1); }
    .verdict.doubtful { border: 2px dashed @warning_color; background: alpha(@warning_color, 0.1); }
    .verdict.bad { border-color: @error_color; background: alpha(@error_color, 0.1); }
  `);
  return true;
});

/** Makes a button that opens a menu above itself. */
function menuButton(): Gtk.MenuButton {
  return new Gtk.MenuButton({ useUnderline: true, focusOnClick: false, direction: Gtk.ArrowType.UP });
}

/** Makes the buttons of the menus, which the actions fill. */
export function buildMenus(): EditorMenus {
  return { main: buildMenuButton(), level: menuButton(), copy: menuButton() };
}

/** Sets the tools under the words. */
function buildPanel(actions: EditorActions, { menus: { level, copy }, words, work }: Parts): Gtk.Widget {
  level.label = actions.table.setLevel.label;
  copy.label = tr('Cop_y');
  const tools = column(6, [
    actions.button('complete'),
    actions.button('makeUnique'),
    level,
    Object.assign(row(6, [copy, actions.button('print')]), { homogeneous: true, marginTop: 8 }),
    buttonRow([styled(actions.button('play'), 'suggested-action')]),
  ]);
  // The words scroll, so that no notice or long message can push the buttons off a small screen.
  const scroller = new Gtk.ScrolledWindow({
    hscrollbarPolicy: Gtk.PolicyType.NEVER,
    vexpand: true,
    canFocus: false,
  });
  scroller.add(column(10, words));
  return Object.assign(column(10, [scroller, work, tools]), { margin: 12, marginStart: 6, hexpand: false });
}

/** Sets the board between the key pad and the panel, under the notices, and fills the header bar. */
export function layOut({ window, header }: Shell, actions: EditorActions, parts: Parts): void {
  installStyles();
  // The body comes first: if the start fails, GJS warns of a board that is in no window.
  window.add(column(0, [...parts.notices, row(0, [parts.pad, parts.board, buildPanel(actions, parts)])]));
  const history = [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')];
  const zoom = [actions.iconButton('zoomOut', 'zoom-out'), actions.iconButton('zoomIn', 'zoom-in')];
  header.pack_start(actions.iconButton('new', 'document-new'));
  header.pack_start(actions.button('open'));
  header.pack_start(styled(row(0, history), 'linked'));
  header.pack_end(parts.menus.main);
  header.pack_end(actions.button('save'));
  header.pack_end(styled(row(0, zoom), 'linked'));
}

import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import type { StoredGame } from '../../../common/store/game-folder.ts';
import { setMenu } from '../../../common/ui/actions.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Save } from '../../puzzle/core/formats/save.ts';
import { SWITCHES } from '../platform/window-settings.ts';
import type { PuzzleActions } from './action-names.ts';
import type { RecentMenu } from './recent-menu.ts';

const MENU_WIDTH = 220;

/** Lays the menu out. A small screen has room for 17 rows. */
function buildModel(actions: PuzzleActions, recent: RecentMenu): Gio.Menu {
  const model = actions.menu([
    ['today', 'calendar', 'records'],
    ['restart', 'solve'],
    ['make', 'open', 'save', 'paste', 'showCode', 'print', 'booklet'],
    [],
  ]);
  /** Sections are counted from the top of the menu, starting at 0. */
  const section = (index: number): Gio.Menu => model.get_item_link(index, 'section') as Gio.Menu;
  section(0).append_submenu(tr('Recent _Games'), recent.model);
  section(2).insert_submenu(
    3,
    tr('_Copy'),
    actions.menu([['copyId', 'copyLink', 'copyGrid'], ['copyResult']]),
  );
  section(3).append_submenu(tr('_View'), actions.menu([SWITCHES, ['fullScreen']]));
  section(3).append_submenu(tr('_Help and About'), actions.menu([['learn', 'shortcuts', 'help', 'about']]));
  return model;
}

/** Fills the menu. The recent games are read each time it opens, since another window may have added one. */
export function fillMenu(
  button: Gtk.MenuButton,
  actions: PuzzleActions,
  recent: RecentMenu,
  recentGames: () => StoredGame<Save>[],
): void {
  setMenu(button, () => buildModel(actions, recent));
  button.connect('toggled', () => {
    if (!button.active) return;
    recent.setGames(recentGames());
    // Each page has its own width, or the games' long lines would widen all. GTK warns if such pages slide.
    const pages = {
      hhomogeneous: false,
      widthRequest: MENU_WIDTH,
      transitionType: Gtk.StackTransitionType.NONE,
    };
    Object.assign(button.popover.get_child() as Gtk.Stack, pages);
  });
}

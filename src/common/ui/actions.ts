import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import { iconOf, named } from './widgets.ts';

/** Something that the user can ask a window to do. */
export interface Action {
  readonly run: () => void;
  readonly keys?: readonly string[];
}

/** A group of menu items: each is a label and an action's full name. */
export type MenuSection = readonly (readonly [label: string, action: string])[];

/** Adds actions to a window, with their accelerators, as `GROUP.NAME`. */
export function addActions(
  window: Gtk.Window,
  group: string,
  actions: Readonly<Record<string, Action>>,
): Gio.SimpleActionGroup {
  const actionGroup = new Gio.SimpleActionGroup();
  for (const [name, { run, keys = [] }] of Object.entries(actions)) {
    const action = new Gio.SimpleAction({ name });
    action.connect('activate', run);
    actionGroup.add_action(action);
    window.application.set_accels_for_action(`${group}.${name}`, [...keys]);
  }
  window.insert_action_group(group, actionGroup);
  return actionGroup;
}

/** Builds a menu with a rule between its sections. */
export function buildMenu(sections: readonly MenuSection[]): Gio.Menu {
  const menu = new Gio.Menu();
  for (const items of sections) {
    const section = new Gio.Menu();
    for (const [label, action] of items) section.append(label, action);
    menu.append_section(null, section);
  }
  return menu;
}

/** Makes the header bar's menu button. */
export function buildMenuButton(menuModel: Gio.MenuModel): Gtk.MenuButton {
  const button = new Gtk.MenuButton({ menuModel, image: iconOf('open-menu'), focusOnClick: false });
  button.tooltipText = tr('Menu');
  return named(button, tr('Menu'));
}

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import { ignoreHeldShortcuts } from './held-shortcut.ts';
import { iconOf, named } from './widgets.ts';

/** Something that the user can ask a window to do. */
export interface Action {
  /** Its words in a menu, with `_` before the mnemonic. */
  readonly label: string;
  readonly run: () => void;
  readonly keys?: readonly string[];
  /** Makes it a check item, and says whether it starts checked. */
  readonly checked?: boolean;
}

/** Values of which the user picks one in a menu. */
export interface Choice<Value extends string> {
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly label: (value: Value) => string;
  readonly choose: (value: Value) => void;
}

/** A window's actions. Its buttons, its menu, its accelerators and its list of shortcuts all come from this one table. */
export class Actions<Name extends string> {
  readonly table: Readonly<Record<Name, Action>>;
  /** Runs before any action that a key, a button or the menu starts. */
  beforeEach: (() => void) | undefined;
  readonly #prefix: string;
  readonly #group = new Gio.SimpleActionGroup();

  /** Adds the actions to a window, as `PREFIX.NAME`. */
  constructor(window: Gtk.Window, prefix: string, table: Readonly<Record<Name, Action>>) {
    this.table = table;
    this.#prefix = prefix;
    for (const [name, { run, keys = [], checked }] of Object.entries<Action>(table)) {
      const action =
        checked === undefined
          ? new Gio.SimpleAction({ name })
          : Gio.SimpleAction.new_stateful(name, null, GLib.Variant.new_boolean(checked));
      action.connect('activate', () => {
        this.beforeEach?.();
        run();
      });
      this.#group.add_action(action);
      window.application.set_accels_for_action(`${prefix}.${name}`, [...keys]);
    }
    window.insert_action_group(prefix, this.#group);
    ignoreHeldShortcuts(window);
  }

  /** Makes the accelerators work in one of the window's dialogs too. */
  shareWith(dialog: Gtk.Dialog): void {
    dialog.application = dialog.transientFor.application;
    dialog.insert_action_group(this.#prefix, this.#group);
    ignoreHeldShortcuts(dialog);
  }

  /** Turns an action, and so its buttons and menu items, on or off. */
  enable(name: Name, enabled: boolean): void {
    (this.#group.lookup_action(name) as Gio.SimpleAction).enabled = enabled;
  }

  /** Sets the mark of a check item, or of a choice that has been built. */
  mark(name: string, state: boolean | string): void {
    const action = this.#group.lookup_action(name) as Gio.SimpleAction | null;
    action?.set_state(
      typeof state === 'string' ? GLib.Variant.new_string(state) : GLib.Variant.new_boolean(state),
    );
  }

  /** Builds a menu section of radio items, one for each value of a choice. */
  choice<Value extends string>(name: string, { values, chosen, label, choose }: Choice<Value>): Gio.Menu {
    const action = Gio.SimpleAction.new_stateful(
      name,
      new GLib.VariantType('s'),
      GLib.Variant.new_string(chosen),
    );
    action.connect('activate', (_, value) => choose(value?.get_string()[0] as Value));
    this.#group.add_action(action);
    const section = new Gio.Menu();
    for (const value of values) section.append(label(value), `${this.#prefix}.${name}::${value}`);
    return section;
  }

  /** Makes a button with an action's words, which stays down while a check item is on. A click leaves the focus where it is. */
  button(name: Name): Gtk.Button {
    const actionName = `${this.#prefix}.${name}`;
    const Kind = this.table[name].checked === undefined ? Gtk.Button : Gtk.ToggleButton;
    return new Kind({
      label: this.table[name].label,
      actionName,
      useUnderline: true,
      focusOnClick: false,
    });
  }

  /** Makes a button with a picture, whose words are its tooltip and its spoken name. */
  iconButton(name: Name, icon: string): Gtk.Button {
    const tooltipText = plainLabel(this.table[name]);
    const actionName = `${this.#prefix}.${name}`;
    return named(
      new Gtk.Button({ image: iconOf(icon), tooltipText, actionName, focusOnClick: false }),
      tooltipText,
    );
  }

  /** Builds a menu with a rule between its sections. */
  menu(sections: readonly (readonly Name[])[]): Gio.Menu {
    const menu = new Gio.Menu();
    for (const names of sections) {
      const section = new Gio.Menu();
      for (const name of names) section.append(this.table[name].label, `${this.#prefix}.${name}`);
      menu.append_section(null, section);
    }
    return menu;
  }
}

/** Strips the mnemonic and the ellipsis, which only a menu needs. */
export function plainLabel({ label }: Pick<Action, 'label'>): string {
  return label.replace(/[_…]/g, '').trim();
}

/** Makes the header bar's menu button, still without its menu. */
export function buildMenuButton(): Gtk.MenuButton {
  const button = new Gtk.MenuButton({ image: iconOf('open-menu'), focusOnClick: false });
  button.tooltipText = tr('Menu');
  return named(button, tr('Menu'));
}

/** The menu's items are built when it first opens, so that the window starts sooner. */
export function setMenu(button: Gtk.MenuButton, build: () => Gio.Menu): void {
  const popover = new Gtk.Popover();
  const handler = button.connect('toggled', () => {
    button.disconnect(handler);
    popover.bind_model(build(), null);
    // The popover was empty as it opened, so no item has the focus, and an arrow key would close it.
    popover.grab_focus();
  });
  button.popover = popover;
}

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { KEYS } from '../view/keys.ts';
import { ignoreHeldShortcuts } from './held-shortcut.ts';

/** Finds the window that a dialog belongs to, through any dialogs between them. */
function mainWindowOf(window: Gtk.Window): Gtk.Window {
  return window.transientFor ? mainWindowOf(window.transientFor) : window;
}

/** Finds the modal dialog that has the keys of a window's group, if any. */
function modalDialogOver(window: Gtk.Window): Gtk.Window | null {
  const top = window.get_group().get_current_grab()?.get_toplevel();
  return top instanceof Gtk.Window && top.modal ? top : null;
}

/** Cancels a window's modal dialogs from the top down, and then runs its own Quit, which may ask about unsaved work. */
function quit(window: Gtk.Window): void {
  const dialog = modalDialogOver(window);
  if (!dialog) {
    for (const prefix of window.list_action_prefixes()) {
      const actions = window.get_action_group(prefix);
      if (actions?.has_action('quit')) actions.activate_action('quit', null);
    }
    return;
  }
  dialog.close();
  // GTK's own dialogs run a main loop each, which must end before the dialog beneath may go.
  GLib.idle_add(GLib.PRIORITY_DEFAULT_IDLE, () => {
    quit(window);
    return GLib.SOURCE_REMOVE;
  });
}

/** Makes the actions of a window's dialogs. They hold no dialog, which could then never be freed. */
function buildActions(window: Gtk.Window): Gio.ActionGroup {
  const [actions, action] = [new Gio.SimpleActionGroup(), new Gio.SimpleAction({ name: 'quit' })];
  action.connect('activate', () => quit(window));
  actions.add_action(action);
  return actions;
}

/** Makes Ctrl+Q work in a dialog that has its parent, and in those that GTK opens over it, such as the list of printers. */
export function allowQuitIn(dialog: Gtk.Window): void {
  if (dialog.get_action_group('dialog')) return;
  const window = mainWindowOf(dialog);
  dialog.application = window.application;
  dialog.application.set_accels_for_action('dialog.quit', [KEYS.quit]);
  dialog.insert_action_group('dialog', buildActions(window));
  ignoreHeldShortcuts(dialog);
  dialog.connect('grab-notify', () => {
    const over = modalDialogOver(window);
    if (over?.transientFor) allowQuitIn(over);
  });
}

import Gtk from 'gi://Gtk?version=3.0';
import { KEYS } from '../view/keys.ts';
import { tr } from '../view/translate.ts';
import type { Action } from './actions.ts';
import { once, reusable } from './dialogs.ts';
import type { Shell } from './shell.ts';

/** Builds the dialog, whose logo is the windows' icon. A translation says in `translator-credits` who or what wrote it. */
function buildAboutDialog({ window, identity }: Shell): Gtk.AboutDialog {
  const dialog = new Gtk.AboutDialog({
    programName: identity.title,
    comments: identity.summary,
    version: PROJECT_VERSION,
    // GTK's own licence line holds a link, which makes it print a warning when a screen reader measures it.
    copyright: tr('Free software under the MIT licence'),
    translatorCredits: tr('translator-credits'),
  });
  dialog.set_logo(null);
  return reusable(window, dialog);
}

/** The dialog is built when the action is first used, and passed to `prepare` then. */
export function aboutAction(shell: Shell, prepare: (dialog: Gtk.Dialog) => void = () => {}): Action {
  const about = once(() => {
    const dialog = buildAboutDialog(shell);
    prepare(dialog);
    return dialog;
  });
  return { label: tr('A_bout'), keys: [KEYS.about], run: () => about().present() };
}

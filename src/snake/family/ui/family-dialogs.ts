import type Gtk from 'gi://Gtk?version=3.0';
import type { Action, Actions } from '../../../common/ui/actions.ts';
import { once } from '../../../common/ui/dialogs.ts';
import type { GameKeys } from '../../board/ui/game-keys.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import type { SavedGamesDialog } from './saved-games-dialog.ts';

/** What the dialogs need from their window. */
export interface DialogHost {
  readonly window: Gtk.Window;
  readonly keys: GameKeys;
  readonly actions: Pick<Actions<string>, 'shareWith'>;
  readonly look: () => Look;
  /** The actions whose keys the help lists. */
  readonly shortcuts: readonly Action[];
  readonly savedGames: Omit<ConstructorParameters<typeof SavedGamesDialog>[1], 'look'>;
}

/** The family game's help and its list of saved games. Each is loaded and built for its first showing. */
export class FamilyDialogs {
  readonly #host: DialogHost;

  readonly help = once(async () => {
    const [{ buildHelpDialog }, { familyLegend }] = await Promise.all([
      import('../../board/ui/help-dialog.ts'),
      import('../view/family-legend.ts'),
    ]);
    const { window, look, shortcuts } = this.#host;
    return this.shareKeysWith(buildHelpDialog(window, look, shortcuts, familyLegend()));
  });

  readonly savedGames = once(async () => {
    const { SavedGamesDialog } = await import('./saved-games-dialog.ts');
    const { window, look, savedGames } = this.#host;
    return new SavedGamesDialog(window, { look, ...savedGames });
  });

  /** Builds nothing yet. */
  constructor(host: DialogHost) {
    this.#host = host;
  }

  /** Lets the digit keys and the shortcuts work in a dialog, which would otherwise keep them. */
  shareKeysWith<Dialog extends Gtk.Dialog>(dialog: Dialog): Dialog {
    this.#host.actions.shareWith(dialog);
    this.#host.keys.listenTo(dialog);
    return dialog;
  }
}

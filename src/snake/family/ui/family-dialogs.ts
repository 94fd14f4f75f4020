import Gtk from 'gi://Gtk?version=3.0';
import type { Action, Actions } from '../../../common/ui/actions.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { paragraph, styled } from '../../../common/ui/widgets.ts';
import type { GameKeys } from '../../board/ui/game-keys.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import type { FamilySetup } from '../core/setup.ts';
import type { SavedGamesDialog } from './saved-games-dialog.ts';

const RULES_WIDTH = 80;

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

  /** The set-up of the game in play. */
  #setup: FamilySetup | null = null;
  /** Rewrites the rules in the help, once that is built. */
  #showRules: (() => void) | null = null;

  readonly help = once(async () => {
    const [{ buildHelpDialog }, { describeTableRules, familyLegend }] = await Promise.all([
      import('../../board/ui/help-dialog.ts'),
      import('../view/family-legend.ts'),
    ]);
    const rules = styled(paragraph('', RULES_WIDTH), 'term');
    rules.xalign = 0.5;
    rules.justify = Gtk.Justification.CENTER;
    this.#showRules = () => rules.set_label(describeTableRules(this.#setup));
    this.#showRules();
    const { window, look, shortcuts } = this.#host;
    return this.shareKeysWith(buildHelpDialog(window, look, shortcuts, familyLegend(), rules));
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

  /** Tells the help, which may be open, what game is in play, if any. */
  setGame(setup: FamilySetup | null): void {
    this.#setup = setup;
    this.#showRules?.();
  }

  /** Lets the digit keys and the shortcuts work in a dialog, which would otherwise keep them. */
  shareKeysWith<Dialog extends Gtk.Dialog>(dialog: Dialog): Dialog {
    this.#host.actions.shareWith(dialog);
    this.#host.keys.listenTo(dialog);
    return dialog;
  }
}

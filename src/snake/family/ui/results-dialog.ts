import Gtk from 'gi://Gtk?version=3.0';
import { addToNotice, reusable } from '../../../common/ui/dialogs.ts';
import { row } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { GameKeys } from '../../board/ui/game-keys.ts';
import { styleDialog } from '../../board/ui/table-style.ts';
import { addBanner, ignoreLeftoverKeys } from '../../board/ui/win-parts.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { type Family, phaseOf } from '../core/state.ts';
import { describeRematch, describeTurn } from '../view/family-wording.ts';
import { AnswerList } from './answer-list.ts';
import { PlayerList } from './player-list.ts';
import { focusedPress, takeClickerKey } from './roll-keys.ts';

/** What the players can do after a win. */
export interface Answers {
  readonly newGame: () => void;
  readonly playOn: () => void;
  readonly rematch: () => void;
}

/** Names the winner, and lists the places, the score and the answers. It is not modal, so that Take Back and Quit go on working. */
export class ResultsDialog {
  readonly dialog: Gtk.MessageDialog;
  readonly #players: PlayerList;
  readonly #answers: AnswerList;
  readonly #playOn: Gtk.Widget;
  readonly #rematch: Gtk.Widget;
  #pawn = 0;

  /** Builds the dialog, which ignores the keys left over from play. */
  constructor(parent: Gtk.Window, keys: GameKeys, look: () => Look, { newGame, playOn, rematch }: Answers) {
    const dialog = reusable(parent, new Gtk.MessageDialog({ messageType: Gtk.MessageType.INFO }));
    this.dialog = dialog;
    this.#players = new PlayerList(look, 28);
    this.#players.widget.widthRequest = 380;
    addBanner(dialog, look, () => this.#pawn);
    this.#answers = new AnswerList(dialog.get_toplevel() as Gtk.Window);
    addToNotice(dialog, row(18, [this.#players.widget, this.#answers.widget]));
    dialog.add_button(tr('_New Game'), 0);
    this.#playOn = dialog.add_button(tr('_Play On'), 1);
    this.#playOn.tooltipText = tr('The others play on for their places');
    this.#rematch = dialog.add_button(tr('Re_match'), 2);
    dialog.set_default_response(2);
    styleDialog(dialog, look, 2);
    dialog.connect('response', (_, response: number) => [newGame, playOn, rematch][response]?.());
    ignoreLeftoverKeys(dialog, keys);
    takeClickerKey(dialog, () => focusedPress(dialog));
  }

  /** Shows a game that has been won: those with a place first, then the others by their squares. */
  present(family: Family): void {
    const { setup, match, places } = family;
    const squares = match.players.map(({ pawn }) => pawn.square);
    const others = [...squares.keys()].filter((seat) => !places.includes(seat));
    others.sort((one, other) => squares[other] - squares[one]);
    this.#pawn = setup.players[places[0]].pawn;
    this.dialog.text = describeTurn(family);
    this.dialog.secondaryText = describeRematch(family);
    this.#players.show(family, [...places, ...others], squares, places[0]);
    this.#answers.show(family);
    this.#playOn.visible = phaseOf(family) === 'won';
    this.#rematch.grab_focus();
    this.dialog.present();
  }
}

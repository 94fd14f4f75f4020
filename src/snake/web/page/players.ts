import { tr } from '../../../common/view/translate.ts';
import { MAX_PLAYERS } from '../../board/core/match.ts';
import { cardOn } from '../../family/core/question.ts';
import { newPlayers } from '../../family/core/seating.ts';
import { type FamilySetup, MAX_NAME_LENGTH } from '../../family/core/setup.ts';
import { nameOf } from '../../family/view/family-wording.ts';
import { game } from './data.ts';
import { button, element, plain, token } from './elements.ts';

const SEATS = newPlayers(MAX_PLAYERS);

/** Seats two players who have no names yet, under the game's own rules. */
export function firstSetup(): FamilySetup {
  return {
    game,
    name: '',
    rules: game.rules,
    players: SEATS.slice(0, 2),
    wrongGoesBack: false,
    newBoards: false,
  };
}

/** Makes a check box with its words. */
function checkBox(label: string, checked: boolean): [HTMLLabelElement, HTMLInputElement] {
  const box = element('input', { type: 'checkbox', checked });
  return [element('label', {}, box, plain(label)), box];
}

/** Asks who plays the next game, starting from the last choices. Until Start, the game in progress stays. */
export function askForPlayers(last: FamilySetup, start: (setup: FamilySetup) => void): void {
  const count = element('select', {}, ...SEATS.map((_, seat) => element('option', {}, `${seat + 1}`)));
  count.value = `${last.players.length}`;
  const fields = SEATS.map((_, seat) => {
    const placeholder = nameOf({ players: SEATS }, seat);
    const value = last.players[seat]?.name ?? '';
    return element('input', {
      placeholder,
      value,
      maxLength: MAX_NAME_LENGTH,
      ariaLabel: placeholder,
      dir: 'auto',
    });
  });
  const rows = fields.map((field, seat) => element('div', { className: 'seat' }, token(seat), field));
  /** Shows a row for each player. */
  const showRows = (): void => {
    for (const [seat, row] of rows.entries()) row.hidden = seat >= Number(count.value);
  };
  count.onchange = showRows;
  showRows();
  const [teamsLabel, teams] = checkBox(tr('We play in teams'), last.players[0].team);
  const [backLabel, goesBack] = checkBox(tr('A w_rong answer sends the pawn back'), last.wrongGoesBack);
  backLabel.hidden = ![...game.squares.keys()].some((square) => cardOn(game, square));
  /** Starts the game as chosen. */
  const accept = (): void => {
    dialog.close();
    const players = SEATS.slice(0, Number(count.value)).map((seat, index) => ({
      ...seat,
      name: fields[index].value,
      team: teams.checked,
    }));
    start({ ...last, players, wrongGoesBack: goesBack.checked });
  };
  const dialog = element(
    'dialog',
    { ariaLabel: plain(tr('Who _plays?')), onclose: () => dialog.remove() },
    element('label', { className: 'count' }, plain(tr('Who _plays?')), count),
    element('div', { className: 'seats' }, ...rows),
    teamsLabel,
    backLabel,
    element(
      'div',
      { className: 'buttons' },
      button(tr('_Cancel'), () => dialog.close()),
      Object.assign(button(tr('_Start'), accept), { className: 'main' }),
    ),
  );
  for (const field of fields) field.onkeyup = ({ key }) => key === 'Enter' && accept();
  document.body.append(dialog);
  dialog.showModal();
}

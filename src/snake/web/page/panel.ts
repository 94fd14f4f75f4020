import { tr } from '../../../common/view/translate.ts';
import type { FamilyIntent } from '../../family/core/events.ts';
import { hidesAnswer } from '../../family/core/question.ts';
import type { Roll } from '../../family/core/roll.ts';
import { canTakeBack, type Family } from '../../family/core/state.ts';
import { describeTurn, nameOf } from '../../family/view/family-wording.ts';
import { mainLabel } from '../../family/view/question-wording.ts';
import { data, game, svgAddress } from './data.ts';
import { button, element, plain, token } from './elements.ts';

/** What the panel's buttons do. */
interface Controls {
  readonly press: () => void;
  readonly send: (intent: FamilyIntent) => void;
  readonly newGame: () => void;
}

/** Names what the main button does next. */
function nameMainButton({ question, match }: Family): string {
  if (question) return plain(mainLabel(question));
  return match.winner === null ? plain(tr('_Roll')) : tr('Play Again');
}

/** Says whose turn it is and what has happened, and holds the dice and the buttons. */
export class Panel {
  readonly #turn = element('h2');
  readonly #dice = game.rules.dice.map(() => element('img', { alt: '' }));
  readonly #news = element('p', { className: 'news' });
  readonly #players = element('ul');
  readonly #takeBack: HTMLButtonElement;
  readonly #wrong: HTMLButtonElement;
  readonly main: HTMLButtonElement;
  readonly element: HTMLElement;

  /** Builds the panel, which `show` fills. */
  constructor({ press, send, newGame }: Controls) {
    this.main = Object.assign(button('', press), { className: 'main' });
    this.#wrong = button(tr('✗ _Wrong'), () => send({ kind: 'judge', verdict: 'wrong' }));
    this.#takeBack = button(tr('_Take Back'), () => send({ kind: 'take-back' }));
    this.element = element(
      'div',
      { className: 'panel' },
      element('div', { className: 'turn', onclick: press }, this.#turn, element('div', {}, ...this.#dice)),
      this.#news,
      this.#players,
      element('div', { className: 'buttons' }, this.#wrong, this.main),
      element('div', { className: 'buttons small' }, this.#takeBack, button(tr('New Game'), newGame)),
    );
  }

  /** Shows a roll, or for an empty one dice that are still to be thrown. */
  showDice(roll: Roll): void {
    for (const [index, die] of this.#dice.entries()) die.src = svgAddress(data.art.dice[roll[index] ?? 0]);
  }

  /** Shows a game that waits for its players, and the news of how it got there. */
  show(family: Family, news: string): void {
    const { setup, match, question } = family;
    const judging = question !== null && !hidesAnswer(question);
    document.body.style.setProperty('--player', data.colours[match.winner ?? match.turn]);
    this.#turn.textContent = describeTurn(family);
    this.#news.textContent = news;
    this.showDice(question || match.winner !== null ? (family.rolls.at(-1) ?? []) : []);
    this.main.textContent = nameMainButton(family);
    this.#wrong.hidden = !judging || question.typed !== '';
    this.#takeBack.disabled = !canTakeBack(family);
    this.#players.classList.toggle('crowd', match.players.length > 3);
    this.#players.replaceChildren(
      ...match.players.map(({ pawn: { square } }, seat) =>
        element(
          'li',
          { ariaLabel: tr('{name}: square {square}', { name: nameOf(setup, seat), square }) },
          token(seat),
          element('bdi', {}, nameOf(setup, seat)),
          element('b', {}, `${square}`),
        ),
      ),
    );
  }
}

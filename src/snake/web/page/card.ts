import { tr } from '../../../common/view/translate.ts';
import { hidesAnswer, isSum, MAX_TYPED } from '../../family/core/question.ts';
import type { Family } from '../../family/core/state.ts';
import { describeTurn, nameOf } from '../../family/view/family-wording.ts';
import { describeAnswer } from '../../family/view/question-wording.ts';
import { data, game, svgAddress } from './data.ts';
import { element, token } from './elements.ts';

/** Lies over the board, with a square's question or with the winner. */
export class Card {
  readonly #name = element('h2');
  readonly #picture = element('img', { className: 'picture' });
  readonly #text = element('p', { className: 'question', dir: 'auto' });
  readonly #answer = element('p', { className: 'answer', dir: 'auto' });
  readonly field = element('input', { inputMode: 'numeric', maxLength: MAX_TYPED, autocomplete: 'off' });
  readonly #label = element('label', {}, tr('Type the answer'), this.field);
  readonly element = element(
    'section',
    { className: 'card' },
    this.#name,
    this.#picture,
    this.#text,
    this.#answer,
    this.#label,
  );

  /** Shows what the game waits on, or hides if that is a roll. */
  show(family: Family): void {
    const { question, match, setup } = family;
    this.element.hidden = !question && match.winner === null;
    const winner = match.winner === null ? '' : svgAddress(data.art.pawns[match.winner]);
    const { text = '', picture = '' } = question?.card ?? { text: describeTurn(family) };
    const address = game.pictures.get(picture) ?? winner;
    this.#name.replaceChildren(...(question ? [token(match.turn), nameOf(setup, match.turn)] : []));
    this.#picture.hidden = address === '';
    if (address) Object.assign(this.#picture, { src: address, alt: picture });
    this.#text.textContent = text;
    this.#answer.textContent = question?.shown && question.card.answer ? describeAnswer(question) : '';
    this.#label.hidden = !(question && hidesAnswer(question) && isSum(question.card));
    this.field.value = '';
    // Longer words are set smaller, so that they always fit.
    const length = text.length + (question?.card.answer?.length ?? 0);
    this.element.style.setProperty('--size', `${Math.min(12, (address ? 45 : 65) / Math.sqrt(length + 1))}`);
  }
}

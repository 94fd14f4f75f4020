import { tr } from '../../../common/view/translate.ts';
import type { Square } from '../../board/core/game.ts';
import { hidesAnswer, isSum, type Question, usualVerdict, type Verdict } from '../core/question.ts';

/** Puts a teacher's text on one line. */
export function onOneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ');
}

/** Names a card by its text, or else by its picture, whose name may give the answer away. */
export function cardText({ text, picture = '' }: Square): string {
  return text ?? tr('Picture: {name}', { name: picture });
}

/** Says which keys a card waits for. */
export function describeAsking(question: Question): string {
  if (!hidesAnswer(question)) return tr('Space goes on.');
  return isSum(question.card) ? tr('Type the answer, or press Space.') : tr('Space shows the answer.');
}

/** Says a card's answer, after the verdict on any number that was typed. */
export function describeAnswer(question: Question): string {
  const { typed, card } = question;
  const answer = onOneLine(card.answer ?? '');
  if (typed === '') return tr('The answer: {answer}', { answer });
  return usualVerdict(question) === 'right'
    ? tr('{answer} is right!', { answer })
    : tr('Not {typed}, but {answer}.', { typed, answer });
}

/** Tells the table how a card was closed. */
export function describeVerdict(verdict: Verdict): string {
  return { right: tr('Right!'), wrong: tr('Not this time.'), done: tr('Thank you!') }[verdict];
}

/** Names a verdict in a list. */
export function nameVerdict(verdict: Verdict): string {
  return { right: tr('right'), wrong: tr('wrong'), done: tr('not judged') }[verdict];
}

/** Names what the main key does on a card, for a button. */
export function mainLabel(question: Question): string {
  if (hidesAnswer(question)) return tr('Show _Answer');
  return question.card.answer && question.typed === '' ? tr('_Right') : tr('_Continue');
}

import { goalOf } from '../../board/core/board.ts';
import type { Game, Square } from '../../board/core/game.ts';
import type { Match } from '../../board/core/match.ts';

/** The most characters that can be typed as an answer. */
export const MAX_TYPED = 15;

/** How a card was closed. One that has no answer may be `done` without being judged. */
export const VERDICTS = ['right', 'wrong', 'done'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** An open card. The pawn stands on its square, but all else that the roll brings about waits for the verdict. */
export interface Question {
  readonly square: number;
  readonly card: Square;
  /** The match before the roll. */
  readonly before: Match;
  /** Whether the answer has been shown. */
  readonly shown: boolean;
  /** The number that was typed and checked; else empty. */
  readonly typed: string;
}

/** What the table made of the card of one roll, which is given by its index. */
export interface Judgement {
  readonly roll: number;
  readonly verdict: Verdict;
  readonly typed: string;
}

/** A judgement, with who was asked and where. */
export interface Answer extends Judgement {
  readonly seat: number;
  readonly square: number;
}

/** Finds a square's card, if it has one. The goal has one only with an answer, so that "Finish!" holds up no win. */
export function cardOn(game: Game, square: number): Square | null {
  const card = game.squares.get(square);
  return card && (card.text || card.picture) && (card.answer || square !== goalOf(game)) ? card : null;
}

/** Writes a whole number in one way, however it was typed. Any other text gives null. */
export function wholeNumberOf(text: string): string | null {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/ (?=\d{3}\b)/g, '');
  return /^[-+]?\d+$/.test(plain) ? `${BigInt(plain)}` : null;
}

/** Tells whether a card's answer is a whole number, short enough to be typed. */
export function isSum({ answer = '' }: Square): boolean {
  const number = wholeNumberOf(answer);
  return number !== null && number.length <= MAX_TYPED;
}

/** Tells whether a card still hides its answer. Until it shows it, it cannot be judged. */
export function hidesAnswer({ card, shown }: Question): boolean {
  return Boolean(card.answer) && !shown;
}

/** The main key gives this verdict: that of a typed number, or else the kind one. */
export function usualVerdict({ card: { answer }, typed }: Question): Verdict {
  if (!answer) return 'done';
  return typed === '' || wholeNumberOf(typed) === wholeNumberOf(answer) ? 'right' : 'wrong';
}

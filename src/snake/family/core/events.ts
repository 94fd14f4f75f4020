import type { Again, Player } from '../../board/core/match.ts';
import type { Miscount } from './counting.ts';
import type { Verdict } from './question.ts';
import type { Count, Family } from './state.ts';

/** What the players ask for. An intent that does not suit the game's phase is ignored. */
export type FamilyIntent =
  /** A person throws the program's dice. */
  | { readonly kind: 'roll' }
  /** A person enters what a real die shows. Two dice are entered one after the other. */
  | { readonly kind: 'real-roll'; readonly face: number }
  /** The computer whose turn it is throws the die. The window asks for this when the last move has been seen. */
  | { readonly kind: 'computer-roll' }
  /** In a count: one hop, by key. */
  | { readonly kind: 'step' }
  /** In a count: a click on a square. */
  | { readonly kind: 'pick'; readonly square: number }
  /** On a card: shows the answer, and checks any number that was typed. */
  | { readonly kind: 'show-answer'; readonly typed: string }
  | { readonly kind: 'judge'; readonly verdict: Verdict }
  | { readonly kind: 'take-back' }
  | { readonly kind: 'play-on' }
  | { readonly kind: 'rematch' };

/** What happened. `seat` is whom it happened to; for `started`, `playing-on` and `turn`, who moves next. */
export type FamilyEvent = { readonly seat: number } & (
  | { readonly kind: 'started' | 'playing-on' }
  /** `again` says what has earned the same player another roll, if anything has. */
  | { readonly kind: 'turn'; readonly again: Again | null }
  /** A turn is spent without a roll, or a pawn is sent off the board. */
  | { readonly kind: 'missed' | 'bumped' }
  /** The first of two real dice is entered. */
  | { readonly kind: 'entered'; readonly face: number }
  /** A number was entered that the die, which has so many faces, cannot show. */
  | { readonly kind: 'no-such-face'; readonly faces: number }
  /** A roll waits to be counted out, or the pawn has made a hop of it that is not the last. */
  | { readonly kind: 'count-started' | 'stepped'; readonly count: Count }
  | { readonly kind: 'corrected'; readonly count: Count; readonly miscount: Miscount }
  /** `hopsSeen` of the route's steps were counted out by hand already, and need no showing. */
  | { readonly kind: 'moved'; readonly player: Player; readonly hopsSeen: number }
  /** A card opens, shows its answer, or opens again because its verdict is taken back. */
  | { readonly kind: 'asked' | 'answer-shown' | 'asked-again' }
  | { readonly kind: 'judged'; readonly verdict: Verdict }
  /** A wrong answer has sent the pawn back to `square`. */
  | { readonly kind: 'sent-back'; readonly square: number }
  | { readonly kind: 'won'; readonly player: Player }
  /** In playing on, a player has reached the goal. The winner's place is 1. */
  | { readonly kind: 'placed'; readonly place: number }
  /** Playing on has decided every place; `seat` has the last. */
  | { readonly kind: 'over' }
  | { readonly kind: 'taken-back'; readonly roll: number }
);

/** A state, and the events that led to it, in order. With no events, nothing has changed. */
export interface FamilyUpdate {
  readonly family: Family;
  readonly events: readonly FamilyEvent[];
}

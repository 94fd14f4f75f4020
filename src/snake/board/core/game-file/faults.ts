import type { Place } from '../../../../common/core/text.ts';
import type { JumpFault } from '../board-rules.ts';

export const MAX_TITLE_LENGTH = 120;
export const MAX_PRINTED_RULES_LENGTH = 4000;
export const MAX_PICTURES = 1000;
/** The largest game has about 90,000 values. */
export const MAX_VALUES = 200_000;

/** A place in a game file, and the key that stands there, such as `rules.dice`. */
export interface Spot extends Place {
  readonly key: string;
}

/** The kinds of JSON value that a key may need. */
export type ValueType = 'object' | 'array' | 'string' | 'boolean';

/** What is wrong at one spot. */
export type Cause =
  | { readonly kind: 'cut-short' | 'too-complex' | 'not-pair' | 'bad-dice' | 'too-many-pictures' }
  | { readonly kind: 'goal-action' | 'stray-by' | 'needs-usual-die' | 'not-picture' }
  | { readonly kind: 'broken-picture'; readonly reason: string }
  | { readonly kind: 'not-json' | 'not-unicode'; readonly text: string }
  | { readonly kind: 'newer'; readonly version: number }
  | { readonly kind: 'missing-key'; readonly name: string }
  | { readonly kind: 'unknown-key' | 'unknown-picture'; readonly name: string; readonly near?: string }
  | { readonly kind: 'repeated-key'; readonly other: Place }
  | { readonly kind: 'wrong-type'; readonly type: ValueType }
  | { readonly kind: 'not-in-range'; readonly least: number; readonly most: number }
  | { readonly kind: 'not-a-choice'; readonly choices: readonly string[] }
  | { readonly kind: 'not-square'; readonly goal: number }
  | { readonly kind: 'too-long'; readonly limit: number };

/** Something wrong in a game file. A jump's fault names its square as `text`. */
export type GameFault = (Cause & { readonly at: Spot }) | JumpFault<Spot & { readonly text: string }>;

import type { Task } from '../../../common/core/task.ts';
import type { Check } from '../../hints/core/advice-marks.ts';
import type { Hint } from '../../hints/core/hint.ts';
import type * as reasoning from '../../hints/core/reasoning.ts';
import type { Choice } from '../../puzzle/core/choice.ts';
import type { LinkFault } from '../../puzzle/core/moves.ts';
import type { Link } from '../../puzzle/core/position.ts';
import type { Marks } from './marks.ts';

const POSITION_EVENTS = [
  'started',
  'linked',
  'unlinked',
  'restarted',
  'revealed',
  'undone',
  'redone',
  'ruled-out',
  'mark-erased',
  'checkpoint-set',
  'checkpoint-kept',
  'went-back',
] as const;

/** The events that name a link. */
type LinkEventKind = 'linked' | 'ruled-out' | 'mark-erased';

/** An event that brings a new position. `revealed` means that Solve filled in the solution. */
export type PositionEvent =
  | { readonly kind: LinkEventKind; readonly link: Link }
  | { readonly kind: Exclude<(typeof POSITION_EVENTS)[number], LinkEventKind> };

/** The cursor has come to a square that the chosen one can be linked with, or has left one. */
export interface OfferEvent extends Pick<Marks, 'cursor' | 'preview' | 'cuts'> {
  readonly kind: 'offered';
  readonly choice: Choice;
}

/** What came of an intent. */
export type PlayEvent =
  | PositionEvent
  /** Follows the move that completes the chain. Undo and Redo never cause it, and Solve's is not `won`. */
  | { readonly kind: 'solved'; readonly won: boolean }
  | { readonly kind: 'refused'; readonly fault: LinkFault }
  | { readonly kind: 'chosen'; readonly choice: Choice }
  | OfferEvent
  | { readonly kind: 'paused' | 'resumed' }
  /** `unchanged` is a move with no effect, and `nothing-to-pencil` a mark with no link to put it on. */
  | { readonly kind: 'stepped' | 'pointed' | 'aimed' | 'choice-cleared' | 'unchanged' | 'nothing-to-pencil' }
  | AdviceEvent;

/** Tells whether an event brings a new position. */
export function changesPosition(event: PlayEvent): event is PositionEvent {
  return POSITION_EVENTS.some((kind) => kind === event.kind);
}

/** What came of a request for advice. */
export type AdviceEvent =
  /** Advice needs long work. A listener starts the task, which gives the next events, or drops it with `return`. */
  | { readonly kind: 'thinking'; readonly start: (reasoning: Reasoning) => Task<PlayEvent[]> }
  | { readonly kind: 'hinted'; readonly hint: Hint }
  /** The hint has gone on to its reason, or to another page of it, or the advice was put away. */
  | { readonly kind: 'explained' | 'page-turned' | 'advice-closed' }
  | { readonly kind: 'checked'; readonly check: Check }
  | { readonly kind: 'unsolvable' };

/** What finds hints and blame. It loads late, so whoever starts the work on some advice passes it in. */
export type Reasoning = typeof reasoning;

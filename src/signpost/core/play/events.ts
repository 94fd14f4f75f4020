import type { Task } from '../../../common/core/task.ts';
import type { Hint } from '../advisor.ts';
import type { Choice } from '../choice.ts';
import type { LinkFault } from '../moves.ts';
import type { Link } from '../position.ts';

const POSITION_EVENTS = [
  'started',
  'linked',
  'unlinked',
  'restarted',
  'revealed',
  'undone',
  'redone',
] as const;

/** An event that brings a new position. `revealed` means that Solve filled in the solution. */
export type PositionEvent =
  | { readonly kind: 'linked'; readonly link: Link }
  | { readonly kind: Exclude<(typeof POSITION_EVENTS)[number], 'linked'> };

/** What came of an intent. */
export type PlayEvent =
  | PositionEvent
  /** Follows the move that completes the chain. Undo and Redo never cause it, and Solve's is not `won`. */
  | { readonly kind: 'solved'; readonly won: boolean }
  | { readonly kind: 'refused'; readonly fault: LinkFault }
  | { readonly kind: 'chosen'; readonly choice: Choice }
  /** Advice needs long work. A listener runs the task, which gives the next events, or drops it with `return`. */
  | { readonly kind: 'thinking'; readonly task: Task<PlayEvent[]> }
  | { readonly kind: 'hinted'; readonly hint: Hint }
  | { readonly kind: 'checked'; readonly wrong: readonly Link[] }
  /** `unchanged` is a move with no effect, and `unsolvable` the answer to advice on a puzzle with no solution. */
  | { readonly kind: 'stepped' | 'pointed' | 'choice-cleared' | 'unchanged' | 'unsolvable' };

/** Tells whether an event brings a new position. */
export function changesPosition(event: PlayEvent): event is PositionEvent {
  return POSITION_EVENTS.some((kind) => kind === event.kind);
}

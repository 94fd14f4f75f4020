import type { Result } from '../../../common/core/result.ts';
import type { Board, Jump, Shape } from '../../board/core/board.ts';
import type { Labels } from '../../board/core/labels/labels.ts';
import type { GeneratorFault, LengthFault, Tuned } from '../../generator/index.ts';
import type { Refusal } from './edits.ts';
import type { EditorRules } from './figures.ts';

/** A jump before and after tuning. */
export interface MovedJump {
  readonly before: Jump;
  readonly after: Jump;
}

/** What the user asks of the editor. A `square` is null if the pointer is off the board. */
export type EditorIntent =
  | { readonly kind: 'open' | 'import'; readonly board: Board; readonly labels?: Labels }
  | { readonly kind: 'recover'; readonly board: Board; readonly labels: Labels }
  | { readonly kind: 'move-cursor'; readonly right: number; readonly up: number }
  | {
      readonly kind: 'hover' | 'press' | 'drag' | 'release' | 'secondary-press';
      readonly square: number | null;
    }
  | { readonly kind: 'pick-up-or-put-down' | 'cancel' | 'remove' | 'remove-faulty' | 'undo' | 'redo' }
  | { readonly kind: 'start-labelling' | 'stop-labelling' | 'clear-labels' }
  | { readonly kind: 'type-label'; readonly text: string }
  | { readonly kind: 'label-next'; readonly step: 1 | -1 }
  | { readonly kind: 'use-labels'; readonly labels: Labels }
  | { readonly kind: 'resize'; readonly shape: Shape }
  | { readonly kind: 'use-generated'; readonly result: Result<Board, GeneratorFault> }
  | { readonly kind: 'use-tuned'; readonly original: Board; readonly result: Result<Tuned, LengthFault> }
  | { readonly kind: 'set-rules'; readonly rules: EditorRules }
  | { readonly kind: 'mark-saved'; readonly name: string };

/** What happened as a result. */
export type EditorEvent =
  | { readonly kind: 'opened' | 'cursor-moved' | 'jump-started' | 'cancelled' | 'undone' | 'redone' }
  | { readonly kind: 'picked-up' | 'placed' | 'removed'; readonly jump: Jump }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'cannot-move' | 'nothing-to-remove' | 'faulty-removed' | 'generated' | 'recovered' }
  | { readonly kind: 'imported' }
  | { readonly kind: 'labelling-started' | 'label-typed' | 'labelling-stopped' | 'labels-cleared' }
  | { readonly kind: 'labels-taken'; readonly count: number }
  | { readonly kind: 'resized'; readonly jumpsLost: number; readonly labelsLost: number }
  | { readonly kind: 'not-generated'; readonly fault: GeneratorFault }
  | { readonly kind: 'rules-changed' | 'already-tuned' | 'changed-while-tuning' }
  | { readonly kind: 'tuned'; readonly ends: number; readonly jumps: readonly MovedJump[] }
  | { readonly kind: 'not-tuned'; readonly fault: LengthFault }
  | { readonly kind: 'saved'; readonly name: string };

import { type Board, goalOf } from '../../board/core/board.ts';
import type { Labels } from '../../board/core/labels/labels.ts';

/** What the editor saves, and what one step of undo brings back. */
export interface LabelledBoard {
  readonly board: Board;
  readonly labels: Labels;
}

/** Tells whether the same squares have the same words. */
export function sameLabels(one: Labels, other: Labels): boolean {
  return one.size === other.size && [...one].every(([square, text]) => other.get(square) === text);
}

/** Sets one square's label in a copy. Empty text removes the label. */
export function withLabel(labels: Labels, square: number, text: string): Labels {
  const changed = new Map(labels);
  if (text === '') changed.delete(square);
  else changed.set(square, text);
  return changed;
}

/** Pairs a board with those of some labels whose squares it has. */
export function withLabelsThatFit(board: Board, labels: Labels): LabelledBoard {
  return { board, labels: new Map([...labels].filter(([square]) => square <= goalOf(board))) };
}

import type { Place } from '../../../common/core/text.ts';
import type { Cell } from './reading.ts';

/** No board needs more levels of JSON or YAML, and the parsers recurse. */
export const MAX_DEPTH = 32;

/** A key with its value. A map may have a key twice. */
export interface Entry {
  readonly key: Cell;
  readonly value: Tree;
}

/** What JSON or YAML holds. Every value is text, and null is the empty text. YAML may use an `anchored` tree elsewhere. */
export type Tree = { readonly at: Place; anchored?: boolean } & (
  | { readonly kind: 'value'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Tree[] }
  | { readonly kind: 'map'; readonly entries: readonly Entry[] }
);

/** Makes a value. The halves of a pair `(2, 14)` in a list lose their brackets. */
export function leaf(text: string, at: Place): Tree {
  return { kind: 'value', text: text.trim().replace(/^(?:null|~|None|\((\d+)|(\d+)\))$/, '$1$2'), at };
}

/** Returns the items of a list that holds nothing but values. */
export function cellsOf(tree: Tree): readonly Cell[] | undefined {
  return tree.kind === 'list' && tree.items.every((item) => item.kind === 'value') ? tree.items : undefined;
}

/** Writes all that a tree holds on one line. */
export function flatten(tree: Tree): string {
  if (tree.kind === 'value') return tree.text;
  if (tree.kind === 'list') return `[${tree.items.map(flatten).join(', ')}]`;
  return `{${tree.entries.map(({ key, value }) => `${key.text}: ${flatten(value)}`).join(', ')}}`;
}

import type { Place } from '../../../../common/core/text.ts';
import type { Cell } from './cells.ts';

/** A key with its value. A map may have a key twice. */
export interface Entry {
  readonly key: Cell;
  readonly value: Tree;
}

/** What JSON or YAML holds. Every value is text, and null is the empty text. */
export type Tree = { readonly at: Place } & (
  | { readonly kind: 'value'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Tree[] }
  | { readonly kind: 'map'; readonly entries: readonly Entry[] }
);

/** Gives the items of a list, or the values of a map. */
export function childrenOf(tree: Tree): readonly Tree[] {
  if (tree.kind === 'value') return [];
  return tree.kind === 'list' ? tree.items : tree.entries.map(({ value }) => value);
}

/** Gives the items of a list that holds nothing but values. */
export function cellsOf(tree: Tree): readonly Cell[] | undefined {
  return tree.kind === 'list' && tree.items.every((item) => item.kind === 'value') ? tree.items : undefined;
}

/** Writes the start of a tree on one line, to be quoted. */
export function outline(tree: Tree): Cell {
  /** Writes a value, and leaves out what is nested. */
  const brief = (part: Tree): string => (part.kind === 'value' ? part.text : '...');
  const { at } = tree;
  if (tree.kind === 'value') return tree;
  if (tree.kind === 'list') return { text: `[${tree.items.slice(0, 9).map(brief).join(', ')}]`, at };
  const entries = tree.entries.slice(0, 9).map(({ key, value }) => `${key.text}: ${brief(value)}`);
  return { text: `{${entries.join(', ')}}`, at };
}

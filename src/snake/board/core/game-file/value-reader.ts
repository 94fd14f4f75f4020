import { closest, distance } from 'fastest-levenshtein/esm/mod.js';
import { hasLostCharacters } from '../../../../common/core/text.ts';
import type { Cause, GameFault, ValueType } from './faults.ts';
import type { JsonNode } from './json-tree.ts';

/** Finds the name that was probably meant. */
export function nearName(name: string, names: readonly string[]): string | undefined {
  if (names.length === 0 || name.length > 40) return undefined;
  const near = names.find((known) => known.toLowerCase() === name.toLowerCase()) ?? closest(name, names);
  const typos = distance(name.toLowerCase(), near.toLowerCase());
  return typos <= Math.max(2, near.length / 3) && typos < near.length ? near : undefined;
}

/** Reads JSON values as the types that are wanted, and gathers the faults. A missing or faulty value reads as undefined. */
export class ValueReader {
  readonly faults: GameFault[] = [];
  readonly #lossy: boolean;

  /** In a `lossy` text, U+FFFD stands for bytes that were not Unicode. */
  constructor(lossy: boolean) {
    this.#lossy = lossy;
  }

  /** Notes a fault of a value. */
  refuse({ at }: JsonNode, cause: Cause): undefined {
    this.faults.push({ ...cause, at });
  }

  /** Passes a value on only if it has this type. */
  typed(node: JsonNode | undefined, type: ValueType): JsonNode | undefined {
    return !node || node.type === type ? node : this.refuse(node, { kind: 'wrong-type', type });
  }

  /** Lists an object's values, without any whose key is repeated. */
  entries(node: JsonNode | undefined): JsonNode[] {
    const firsts = new Map<string, JsonNode>();
    for (const child of this.typed(node, 'object')?.children ?? []) {
      const first = firsts.get(child.name);
      if (first) this.refuse(child, { kind: 'repeated-key', other: first.at });
      else firsts.set(child.name, child);
    }
    return [...firsts.values()];
  }

  /** Reads an object that may have only these keys. */
  fields<Key extends string>(node: JsonNode | undefined, keys: readonly Key[]): { [_ in Key]?: JsonNode } {
    const fields: { [_ in Key]?: JsonNode } = {};
    for (const child of this.entries(node)) {
      const { name } = child;
      const key = keys.find((known) => known === name);
      if (key) fields[key] = child;
      else this.refuse(child, { kind: 'unknown-key', name, near: nearName(name, keys) });
    }
    return fields;
  }

  /** Reads a whole number within bounds. */
  integer(node: JsonNode | undefined, least: number, most: number): number | undefined {
    if (!node) return undefined;
    const { value } = node;
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
    return fits ? value : this.refuse(node, { kind: 'not-in-range', least, most });
  }

  /** Reads a text of at most `limit` characters. */
  text(node: JsonNode | undefined, limit: number): string | undefined {
    if (!node || !this.typed(node, 'string')) return undefined;
    const text = `${node.value}`;
    if (text.length > 2 * limit || [...text].length > limit)
      return this.refuse(node, { kind: 'too-long', limit });
    return this.#lossy && hasLostCharacters(text) ? this.refuse(node, { kind: 'not-unicode', text }) : text;
  }

  /** Reads a rule that is off unless it says `true`. */
  flag(node: JsonNode | undefined): boolean {
    return this.typed(node, 'boolean')?.value === true;
  }

  /** Reads one of some words. */
  choice<Word extends string>(node: JsonNode | undefined, choices: readonly Word[]): Word | undefined {
    if (!node) return undefined;
    return (
      choices.find((word) => word === node.value) ?? this.refuse(node, { kind: 'not-a-choice', choices })
    );
  }
}

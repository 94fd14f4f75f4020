import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { ImportFault, Label, ReadJump } from '../reading.ts';
import { meaningOf, meaningOfWord, wordsOf } from '../vocabulary.ts';
import { type Cell, integersOf } from './cells.ts';

/** Where the ends of one jump stand among the columns of a table or the keys of an object. */
export interface JumpFields {
  readonly from: number;
  readonly to: number;
  readonly label?: Label;
  /** Set if the names are those of a snake's or a ladder's parts, which do not say where the other kind starts. */
  readonly partsOf?: Label;
  /** Set if the start is only called a square, as in a table of all squares, where most lead nowhere. */
  readonly anySquare: boolean;
}

/** One name that may stand for an end. A `square` is a start only where no other name is. */
interface End {
  readonly index: number;
  readonly end: 'from' | 'to' | 'square';
  readonly label?: Label;
  readonly partsOf?: Label;
}

const PARTS = new Map<string, Label>([
  ...['head', 'mouth', 'tail', 'kopf'].map((word) => [word, 'snake'] as const),
  ...['bottom', 'foot', 'base', 'top'].map((word) => [word, 'ladder'] as const),
]);

/** Finds the one label among the words of a name such as `snakeHead` or `ladder_data`. */
export function labelWithin(name: string): Label | undefined {
  const meanings = wordsOf(name).map(meaningOfWord);
  if (meanings.includes('ladder') === meanings.includes('snake')) return undefined;
  return meanings.includes('ladder') ? 'ladder' : 'snake';
}

/** Reads a name such as `From`, `endSquare` or `Ladder tops` as an end. */
function endOf(name: string, index: number): End | undefined {
  const all = wordsOf(name).map((word) => (meaningOfWord(word) ? word : word.replace(/s$/, '')));
  const words = all.filter((word) => !['ladder', 'snake'].includes(meaningOfWord(word) ?? ''));
  const label = labelWithin(name);
  const meaning = /^(finish|final)/.test(words[0] ?? '') ? 'to' : meaningOf(words.join(' '));
  const partsOf = words.map((word) => PARTS.get(word)).find(Boolean);
  if (meaning === 'from' || meaning === 'to') return { index, end: meaning, label, partsOf };
  const isSquare =
    meaning === 'squares' || /^pos(ition)?$/.test(words.join(' ')) || (label && words.length === 0);
  return isSquare ? { index, end: 'square', label } : undefined;
}

/** Makes the fields of a jump from two ends, if they can be the ends of one. */
function join(first: End, second: End): JumpFields | undefined {
  // A ladder's head and foot are both called starts.
  const headAndFoot = first.partsOf && second.partsOf && first.partsOf !== second.partsOf;
  const inOrder = headAndFoot ? first.partsOf === 'snake' : second.end === 'to';
  if (!headAndFoot && (first.end === 'to') === (second.end === 'to')) return undefined;
  if (first.label && second.label && first.label !== second.label) return undefined;
  const [from, to] = inOrder ? [first, second] : [second, first];
  const label = from.label ?? to.label;
  const partsOf = to.partsOf && from.partsOf;
  return { from: from.index, to: to.index, label, partsOf, anySquare: from.end === 'square' };
}

/** Pairs the names of starts with those of ends, in either order. Ladders and snakes may stand side by side. */
export function findJumpFields(names: readonly string[]): JumpFields[] {
  const ends = names.flatMap((name, index) => endOf(name, index) ?? []);
  const hasStart = ends.some(({ end }) => end === 'from');
  const found: JumpFields[] = [];
  const waiting = new Map<Label | undefined, End>();
  for (const end of ends.filter(({ end }) => !hasStart || end !== 'square')) {
    const partner = [...waiting.values()].find((other) => join(other, end));
    const fields = partner && join(partner, end);
    if (fields) {
      found.push(fields);
      waiting.delete(partner.label);
    } else waiting.set(end.label, end);
  }
  return found;
}

/** Reads the two cells of a jump. A snake starts at its top, and a ladder with a head and a tail at the lower of them. */
export function jumpOf(ends: readonly Cell[], label?: Label, partsOf?: Label): Result<ReadJump, ImportFault> {
  const { at } = ends[0];
  const text = ends.map((end) => end.text).join('');
  if (ends.length < 2 || ends.some((end) => end.text === '')) return failure({ kind: 'unpaired', text, at });
  const squares = integersOf(ends);
  if (!squares.ok) return squares;
  const [first, second] = squares.value;
  const turned = label === 'snake' ? partsOf === 'ladder' : label && partsOf === 'snake' && first > second;
  return success(turned ? { from: second, to: first, label, at } : { from: first, to: second, label, at });
}

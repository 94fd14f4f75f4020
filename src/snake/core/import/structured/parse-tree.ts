import { Composer, type CST, isAlias, isMap, isScalar, Lexer, type ParsedNode, Parser } from 'yaml';
import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Place } from '../../../../common/core/text.ts';
import type { Ignored, ImportFault } from '../reading.ts';
import { findJsonSlip } from './json-slip.ts';
import { checkTreeSize, MAX_DEPTH, MAX_PARTS } from './limits.ts';
import type { Entry, Tree } from './tree.ts';

/** The documents of a file, and its comments. */
interface Parsed {
  readonly trees: readonly Tree[];
  readonly comments: readonly Ignored[];
}

/** A tree, with the size that it has when each alias is written out. */
interface Measured {
  readonly tree: Tree;
  readonly parts: number;
  readonly depth: number;
}

/** Turns an offset in what is parsed into a place in the file. */
type Locate = (offset: number) => Place;

/** Drops the empty lines, which would cost the library as much as any other part. */
function compact(text: string): { source: string; locate: Locate } {
  const kept: { content: string; line: number; start: number }[] = [];
  let start = 0;
  text.split('\n').forEach((content, index) => {
    if (content === '') return;
    kept.push({ content, line: index + 1, start });
    start += content.length + 1;
  });
  /** Finds the line by halving. */
  const locate: Locate = (offset) => {
    let [low, high] = [0, kept.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (kept[middle].start <= offset) low = middle;
      else high = middle;
    }
    return { line: kept[low].line, column: offset - kept[low].start + 1 };
  };
  return { source: kept.map(({ content }) => content).join('\n'), locate };
}

/** Tidies a value. Null is empty, and the halves of a pair `(2, 14)` in a list lose their brackets. */
function textOf(source: string): string {
  return source.trim().replace(/^(?:null|~|None|\((\d+)|(\d+)\))$/, '$1$2');
}

/** Makes our tree of the library's. An alias shares its anchor's tree, so a bomb is measured but never written out. */
function measure(
  node: ParsedNode | null,
  at: Place,
  locate: Locate,
  anchors: Map<string, Measured>,
): Result<Measured, ImportFault> {
  if (node === null) return success({ tree: { kind: 'value', text: '', at }, parts: 1, depth: 0 });
  const here = locate(node.range[0]);
  if (isAlias(node)) {
    const anchored = anchors.get(node.source);
    return anchored ? success(anchored) : failure({ kind: 'bad-syntax', format: 'YAML', at: here });
  }

  const children = isScalar(node)
    ? []
    : isMap(node)
      ? node.items.flatMap(({ key, value }) => [key, value])
      : node.items;
  const items: Tree[] = [];
  // A long text counts as many parts, since each alias of it is read anew.
  let [parts, depth] = [1 + (isScalar(node) ? node.source.length >> 3 : 0), 0];
  for (const child of children) {
    const measured = measure(child, items.at(-1)?.at ?? here, locate, anchors);
    if (!measured.ok) return measured;
    items.push(measured.value.tree);
    parts += measured.value.parts;
    depth = Math.max(depth, measured.value.depth + 1);
    const { at } = measured.value.tree;
    if (parts > MAX_PARTS) return failure({ kind: 'too-many-aliases', limit: MAX_PARTS, at });
    if (depth > MAX_DEPTH) return failure({ kind: 'too-deep', limit: MAX_DEPTH, at });
  }
  let tree: Tree = { kind: 'list', items, at: here };
  if (isScalar(node)) tree = { kind: 'value', text: textOf(node.source), at: here };
  if (isMap(node)) tree = { kind: 'map', entries: entriesOf(items), at: here };
  if (node.anchor) anchors.set(node.anchor, { tree, parts, depth });
  return success({ tree, parts, depth });
}

/** Pairs keys with values, keeping every repeat. YAML's `<<` brings in those of another map that are not given here. */
function entriesOf(items: readonly Tree[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < items.length; index += 2) {
    const key = items[index];
    entries.push({
      key: { text: key.kind === 'value' ? key.text : '?', at: key.at },
      value: items[index + 1],
    });
  }
  const given = new Set(entries.map(({ key }) => key.text));
  if (!given.has('<<')) return entries;
  return entries.flatMap((entry) =>
    entry.key.text === '<<' && entry.value.kind === 'map'
      ? entry.value.entries.filter(({ key }) => !given.has(key.text))
      : entry,
  );
}

/** Parses YAML, of which JSON is a part. The stages are run one by one, so that deep nesting is refused as it opens. */
export function parseTrees(text: string, format: 'JSON' | 'YAML'): Result<Parsed, ImportFault> {
  const excess = checkTreeSize(text);
  if (excess) return failure(excess);
  const { source, locate } = compact(text);
  const slip = format === 'JSON' ? findJsonSlip(source) : undefined;
  if (slip !== undefined) return failure({ kind: 'bad-syntax', format, at: locate(slip) });
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const comments: Ignored[] = [];
  for (const lexeme of new Lexer().lex(source)) {
    const { offset } = parser;
    if (lexeme[0] === '#') comments.push({ what: 'comment', text: lexeme, at: locate(offset) });
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') return failure({ kind: 'bad-syntax', format, at: locate(token.offset) });
      tokens.push(token);
    }
    // The stack also holds the document and the value in hand.
    if (parser.stack.length > MAX_DEPTH + 2)
      return failure({ kind: 'too-deep', limit: MAX_DEPTH, at: locate(offset) });
  }

  const trees: Tree[] = [];
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  for (const { contents, errors } of composer.compose([...tokens, ...parser.end()])) {
    if (errors.length > 0) return failure({ kind: 'bad-syntax', format, at: locate(errors[0].pos[0]) });
    const measured = measure(contents, locate(0), locate, new Map());
    if (!measured.ok) return measured;
    if (measured.value.tree.kind !== 'value') trees.push(measured.value.tree);
    if (trees.length > 1) break;
  }
  return success({ trees, comments });
}

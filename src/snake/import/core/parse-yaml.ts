import {
  Composer,
  type CST,
  isAlias,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
} from 'yaml';
import type { Place } from '../../../common/core/text.ts';
import { type Findings, MAX_PARTS, Refusal } from './findings.ts';
import { type Entry, flatten, leaf, MAX_DEPTH, type Tree } from './tree.ts';

/** Puts the entries that `<<` brings in, and that are not given beside it, in its place. */
function merge(entries: readonly Entry[]): Entry[] {
  const given = new Set(entries.map(({ key }) => key.text));
  return entries.flatMap((entry) =>
    entry.key.text === '<<' && entry.value.kind === 'map'
      ? entry.value.entries.filter(({ key }) => !given.has(key.text))
      : entry,
  );
}

/** Makes our tree of the library's, with each alias written out, within the limits. */
function treeOf(root: ParsedNode | null, text: string, locate: (offset: number) => Place): Tree {
  const anchors = new Map<string, { tree: Tree; size: number; levels: number }>();
  let [parts, deepest] = [0, 0];
  /** Converts a node. An alias shares its anchor's tree, so a bomb is measured but never built. */
  const convert = (node: ParsedNode | null, depth: number, near: Place): Tree => {
    if (!node) return leaf('', near);
    const [at, before] = [locate(node.range[0]), parts++];
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw new Refusal({ kind: 'bad-syntax', format: 'YAML', at });
      [parts, deepest] = [parts + anchor.size, Math.max(deepest, depth + anchor.levels)];
      if (parts > MAX_PARTS) throw new Refusal({ kind: 'too-many-aliases', limit: MAX_PARTS, at });
      if (deepest > MAX_DEPTH) throw new Refusal({ kind: 'too-deep', limit: MAX_DEPTH, at });
      anchor.tree.anchored = true;
      return { ...anchor.tree, anchored: false };
    }
    deepest = Math.max(deepest, depth);
    let tree: Tree;
    if (isScalar(node)) {
      // A long text counts as many parts, since each alias of it is read anew.
      parts += node.source.length >> 3;
      tree = leaf(node.type === 'PLAIN' ? text.slice(node.range[0], node.range[1]) : node.source, at);
    } else if (isSeq(node))
      tree = { kind: 'list', items: node.items.map((item) => convert(item, depth + 1, at)), at };
    else {
      const entries = node.items.map(({ key, value }) => {
        const name = convert(key, depth + 1, at);
        return { key: { text: flatten(name), at: name.at }, value: convert(value, depth + 1, name.at) };
      });
      tree = { kind: 'map', entries: merge(entries), at };
    }
    if (node.anchor) anchors.set(node.anchor, { tree, size: parts - before, levels: deepest - depth });
    return tree;
  };
  return convert(root, 0, locate(0));
}

/** Parses YAML, or returns null if the text has no lines of keys with something nested. Deep nesting is refused as it opens. */
export function parseYaml(source: string, found: Findings): Tree | null {
  const text = source.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  if (
    /^(?![ #%]|- |-$|---|\.\.\.|$|[^:\n]+:(?: |$))/m.test(text) ||
    !/^(?: +[^ #]|-[ \n])|: [[{&]/m.test(text) ||
    !/:(?: |$)|^- - /m.test(text)
  )
    return null;
  const lines = new LineCounter();
  lines.addNewLine(0);
  /** Turns an offset into a place. */
  const locate = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme[0] === '#') found.ignored.push({ what: 'comment', text: lexeme, at: locate(parser.offset) });
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the value in hand.
    if (parser.stack.length > MAX_DEPTH + 2)
      throw new Refusal({ kind: 'too-deep', limit: MAX_DEPTH, at: locate(parser.offset) });
  }
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const trees: Tree[] = [];
  for (const { contents, errors } of composer.compose([...tokens, ...parser.end()])) {
    if (errors.length > 0)
      throw new Refusal({ kind: 'bad-syntax', format: 'YAML', at: locate(errors[0].pos[0]) });
    const tree = treeOf(contents, text, locate);
    if (tree.kind !== 'value' || tree.text !== '') trees.push(tree);
    if (trees.length > 1) throw new Refusal({ kind: 'several-boards', at: tree.at });
  }
  return trees[0]?.kind === 'value' ? null : (trees[0] ?? null);
}

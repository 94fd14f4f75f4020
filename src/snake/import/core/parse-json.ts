import { type Findings, Refusal } from './findings.ts';
import type { Cell } from './reading.ts';
import { type Entry, leaf, MAX_DEPTH, type Tree } from './tree.ts';

/** A comment, a string, a bare word or a sign. */
const TOKEN = /(\/\/.*|#.*|\/\*[\s\S]*?(?:\*\/|$))|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^\s,:;=[\]{}"]+|\n|\S/g;

/** Lists the tokens of a text, and notes its comments. */
function tokensOf(text: string, found: Findings): Cell[] {
  const tokens: Cell[] = [];
  let [line, start] = [1, 0];
  for (const { 0: token, 1: comment, index = 0 } of text.matchAll(TOKEN)) {
    const at = { line, column: index - start + 1 };
    if (comment) found.ignored.push({ what: 'comment', text: comment, at });
    else if (token !== '\n') tokens.push({ text: token, at });
    if (token.includes('\n'))
      [line, start] = [line + token.split('\n').length - 1, index + token.lastIndexOf('\n') + 1];
  }
  return tokens;
}

/**
 * Parses JSON as programmers write it too: with comments, trailing commas, bare keys, single quotes, lists in braces, and a
 * variable's name as the outermost key. It returns null for a text that is not one value in brackets. `JSON.parse` would
 * lose the lines and the repeated keys.
 */
export function parseJson(text: string, found: Findings): Tree | null {
  const tokens = tokensOf(text, found);
  const equals = tokens.slice(0, 4).findIndex((token) => token.text === '=');
  let next = equals + 1;
  if (
    !/^[[{]$/.test(tokens[next]?.text) ||
    /\d|^[[{]/.test(
      tokens
        .slice(0, next)
        .map((token) => token.text)
        .join(''),
    )
  )
    return null;
  // A word in square brackets heads a section of plain text.
  if (
    /^\[+\p{L}/u.test(
      tokens
        .slice(next, next + 3)
        .map((token) => token.text)
        .join(''),
    )
  )
    return null;

  /** Refuses the text at the next token. */
  const fail = (): never => {
    throw new Refusal({
      kind: 'bad-syntax',
      format: 'JSON',
      at: (tokens[next] ?? tokens[tokens.length - 1]).at,
    });
  };
  /** Takes the next token, if it is this sign. */
  const take = (sign: string): boolean => tokens[next]?.text === sign && ++next > 0;
  /** Parses the next value. */
  const parse = (depth: number): Tree => {
    const { text: token, at } = tokens[next] ?? fail();
    if (/^[,:;=\]}"]$/.test(token)) fail();
    next++;
    if (token !== '[' && token !== '{') return leaf(/^["']/.test(token) ? token.slice(1, -1) : token, at);
    if (depth === MAX_DEPTH) throw new Refusal({ kind: 'too-deep', limit: MAX_DEPTH, at });
    const close = token === '[' ? ']' : '}';
    const [items, entries]: [Tree[], Entry[]] = [[], []];
    while (!take(close)) {
      const item = parse(depth + 1);
      if (close === '}' && item.kind === 'value' && take(':'))
        entries.push({ key: item, value: parse(depth + 1) });
      else items.push(item);
      if (items.length * entries.length > 0 || (!take(',') && tokens[next]?.text !== close)) fail();
    }
    return entries.length > 0 ? { kind: 'map', entries, at } : { kind: 'list', items, at };
  };

  const value = parse(0);
  take(';');
  if (next < tokens.length)
    return equals < 0 && tokens[0].text === '{' && tokens[next].text === '{' ? fail() : null;
  return equals > 0 && value.kind === 'list'
    ? { kind: 'map', entries: [{ key: tokens[equals - 1], value }], at: value.at }
    : value;
}

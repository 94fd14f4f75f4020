import { failure, type Result } from '../../../../common/core/result.ts';
import type { ImportFault, Reading } from '../reading.ts';
import { Findings } from './findings.ts';
import { parseTrees } from './parse-tree.ts';
import { readTree } from './tree-board.ts';

/** A string, to be left alone, or one of the things that JSON in the wild has and YAML has not. */
const NOT_YAML =
  /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|(?<!\S)#.*|(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|(?<=\w):(?=[\w"'-])|\t|;(?=\n|$)/g;

/** The start of a variable or an export that holds the data. */
const ASSIGNMENT = /^(?:export +default|(?:export +)?(?:(?:const|let|var) +)?[\w.]+ *=)\s*(?=[[{])/;

/** A key with nothing after it and then an item or an indented key; a key with brackets; or an item with a key or brackets. */
const NESTING =
  /^( *)[^\s#][^:\n]*:(?: +[&!]\S+)?(?: +#.*)?\n(?: *(?:#.*)?\n)*(?: *-\s|\1 +(?:[^\s#][^:\n]*:\s|[[{]))/m;
const FLOW = /^ *(?:- +|[^\s#][^:\n]*: +)(?:&\S+ +)?[[{]|^ *- +(?:[^\s:][^:\n]*:\s|- )/m;

/** A line at the left margin that YAML cannot have. */
const NOT_A_YAML_LINE = /^(?![\s#%\-\]}]|\.\.\.|$|[^\n]*?:(?:\s|$))/m;

/** Takes off what copying from a web page adds: a Markdown fence, and no-break spaces. */
function unwrapped(text: string): string {
  return text.replace(/^(```|~~~)\w*$/gm, '').replaceAll('\u00a0', ' ');
}

/** Parses a text and reads the one board in it. */
function read(source: string, format: 'JSON' | 'YAML', found: Findings): Result<Reading, ImportFault> {
  const parsed = parseTrees(source, format);
  if (!parsed.ok) return parsed;
  const [tree, other] = parsed.value.trees;
  if (other) return failure({ kind: 'several-boards', at: other.at });
  for (const comment of parsed.value.comments) found.ignoreOnce('comment', comment);
  if (tree) readTree(tree, found);
  return found.refused || found.sizes.length + found.jumps.length > 0
    ? found.finish()
    : failure({ kind: 'unknown' });
}

/** Blanks a text, and keeps its lines. */
function blank(text: string): string {
  return text.replace(/.+/g, (line) => ' '.repeat(line.length));
}

/** Writes a matrix in the braces of C or Java as JSON. */
function withSquareBrackets(text: string): string {
  return /^\s*\{\s*\{[\d\s,]*-1\b/.test(text) ? text.replaceAll('{', '[').replaceAll('}', ']') : text;
}

/** Reads JSON, also with comments, trailing commas, bare keys or single quotes, or as the value of one variable. */
export function readJson(original: string): Result<Reading, ImportFault> | null {
  if (!/[[{]/.test(original)) return null;
  const text = unwrapped(original);
  const found = new Findings('json');
  let [line, lineStart, lineEnd] = [0, 0, -1];
  const uncommented = text.replace(NOT_YAML, (match, comment: string | undefined, offset: number) => {
    if (comment === undefined) return { ':': ': ', '\t': ' ', ';': '' }[match] ?? match;
    for (; lineEnd < offset; line++) {
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
      if (lineEnd < 0) lineEnd = text.length;
    }
    found.ignoreOnce('comment', {
      text: comment.split('\n', 1)[0],
      at: { line, column: offset - lineStart + 1 },
    });
    return blank(comment);
  });
  const start = uncommented.search(/^ *[^\s#]/m);
  const body = withSquareBrackets(uncommented.slice(start).replace(ASSIGNMENT, blank));
  // Plain lists have brackets too: `[2, 14]` on each line, or the `[board]` of settings.
  if (!/^\s*(\{\s*(["'#}]|\w+ *:)|\[\s*([[{"'#]|-1\b))/.test(body) || /^[\w ]+=/m.test(body)) return null;
  return read(uncommented.slice(0, start) + body, 'JSON', found);
}

/** Reads YAML that nests. Lines of `key: value` alone are plain settings. */
export function readYaml(text: string): Result<Reading, ImportFault> | null {
  if (!/:|^ *- /m.test(text)) return null;
  const source = unwrapped(text).replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
  if (!(FLOW.test(source) || NESTING.test(source)) || NOT_A_YAML_LINE.test(source)) return null;
  return read(source, 'YAML', new Findings('yaml'));
}

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Where something stands in a text; both count from 1, and a column is one character. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A run of characters between spaces, as it was typed. */
export interface Token extends Place {
  readonly text: string;
}

/** `\s` covers the no-break space and the BOM; editors also leave NEL and zero-width spaces behind. */
const WORD = /[^\s\u0085\u200b]+/g;

/** Decodes UTF-8, or UTF-16 with its byte order mark. Other bytes become U+FFFD: a code page cannot be told from them. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Tells whether a decoded text has the character that stands for bytes which were not Unicode. */
export function hasLostCharacters(text: string): boolean {
  return text.includes('\ufffd');
}

/** Tells whether a file is valid UTF-8, in which a U+FFFD was typed, and stands for nothing lost. */
export function isUtf8(bytes: Uint8Array, text: string): boolean {
  const encoded = new TextEncoder().encode(text);
  const markLength = bytes.length - encoded.length;
  return (
    (markLength === 0 || markLength === 3) && encoded.every((byte, at) => byte === bytes[markLength + at])
  );
}

/** Splits at LF, CRLF or a lone CR. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Finds every word of a text, with its place. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  splitLines(text).forEach((content, index) => {
    if (content === '') return;
    let surrogatePairs = 0;
    for (const match of content.matchAll(WORD)) {
      tokens.push({ text: match[0], line: index + 1, column: match.index + 1 - surrogatePairs });
      surrogatePairs += match[0].length - [...match[0]].length;
    }
  });
  return tokens;
}

/** Gathers tokens into the lines that they came from. */
export function groupByLine(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (lines.at(-1)?.[0].line === token.line) lines[lines.length - 1].push(token);
    else lines.push([token]);
  }
  return lines;
}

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

/** Recognises UTF-16 by its byte order mark, or by the zero half of its first two characters. */
export function detectEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && !fourth)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && !third)) return 'utf-16be';
  return 'utf-8';
}

/** Decodes a file as editors save it: UTF-8 or UTF-16, else Latin-1. It never throws. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const encoding = detectEncoding(bytes);
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes).replace(/^\ufeff/, '');
  } catch {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  }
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

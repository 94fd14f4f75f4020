const LONGEST_QUOTE = 32;

/** Spells out control characters and text-direction marks, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}

/** Cuts a long text short. */
export function shorten(text: string): string {
  const start = [...text.slice(0, 2 * LONGEST_QUOTE + 2)];
  return start.length > LONGEST_QUOTE ? `${start.slice(0, LONGEST_QUOTE - 3).join('')}...` : text;
}

/** Puts what a user typed in quotation marks, shortened if it is long. */
export function quote(text: string): string {
  return `'${printable(shorten(text))}'`;
}

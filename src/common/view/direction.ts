/** The blocks that Unicode keeps for right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Wraps text in a right-to-left script in invisible marks, so that it cannot reorder the sentence round it. Pango takes a
 * line's direction from its first letter, even an isolated one, so a left-to-right sentence also needs a mark in front.
 */
export function isolate(text: string, sentence = ''): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return `${RIGHT_TO_LEFT.test(sentence) ? '' : '\u200e'}\u2068${text}\u2069`;
}

/** Takes out the marks of `isolate`, for text that is not laid out: the terminal, speech and file names. */
export function withoutIsolates(text: string): string {
  return text.replace(/\u200e?\u2068|\u2069/g, '');
}

/** Which cell of a row holds each part; -1 if none does. */
export interface Columns {
  readonly square: number;
  readonly text: number;
  readonly answer: number;
}

/** What a header may call each column, in English and German. */
const SQUARE = /^(squares?|feld(er)?)$/;
const TEXT = /^(texts?|labels?|words?|questions?|wort|wörter|fragen?|aufgaben?)$/;
const ANSWER = /^(answers?|solutions?|antwort(en)?|lösung(en)?)$/;
const NOTE = /^(notes?|comments?|remarks?|notiz(en)?|kommentare?|[ab][ne]merkung(en)?)$/;

/** Finds the column whose name matches. */
function find(header: readonly string[], name: RegExp): number {
  return header.findIndex((cell) => name.test(cell.trim().normalize().toLowerCase()));
}

/** Tells whether a row is a header beyond doubt: it names the square, and the text or the answer. */
export function namesColumns(cells: readonly string[]): boolean {
  return find(cells, SQUARE) >= 0 && Math.max(find(cells, TEXT), find(cells, ANSWER)) >= 0;
}

/** Reads a header. Columns with other names are square, text and answer in that order, but notes are never answers. */
export function columnsOf(header: readonly string[]): Columns {
  const named = [SQUARE, TEXT, ANSWER].map((name) => find(header, name));
  const spare = [...header.keys()].filter((column) => !named.includes(column));
  const [square, text, answer] = named.map((column) => (column >= 0 ? column : (spare.shift() ?? -1)));
  const isAnswer = answer === named[2] || (answer === 2 && answer !== find(header, NOTE));
  return { square, text, answer: isAnswer ? answer : -1 };
}

import { failure } from '../../../../common/core/result.ts';
import { asGame, BLOCK_KINDS, type BlockKind, type ParsedGame } from './blocks.ts';
import { type FoundId, findIds, parseIdLine, startsWithId } from './id-line.ts';
import { FENCE, type Line, linesWithText } from './lines.ts';
import { SEPARATOR } from './shared-line.ts';
import { MAX_FILE_MEBIBYTES, MAX_LINES } from './text-faults.ts';
import { parseTypedGrid } from './typed-grid.ts';

/** A game that has been found. It is parsed only when called, so that a long list is quick to count. */
export type FoundGame = () => ParsedGame;

/** A line outside any block, with the IDs in it. */
interface LooseLine extends Line {
  readonly ids: readonly FoundId[];
}

/** A line that is one whole ID, which no save or grid has. With `{4,}`, a long line would overflow the matcher's stack. */
export const BARE_ID = /^[^\S\r\n]*\d+(x\d+)?c?:[\da-h]{4}[\da-h]*[^\S\r\n]*$/im;

/** Tells whether a line is a single word. */
function isOneWord(text: string): boolean {
  return !/\S\s+\S/.test(text);
}

/** Tells a sentence, or Markdown round an ID, from an entry in a list of IDs, good or bad. */
function isProse({ text, ids }: LooseLine): boolean {
  if (text.includes(SEPARATOR.trim())) return true;
  if (startsWithId(text)) return false;
  if (ids.length > 0) return !isOneWord(text);
  return (
    /\p{L}[.,:!?]$/u.test(text.slice(-3)) ||
    (/^[\s"'*_-]*\p{Lu}/u.test(text.slice(0, 80)) && !isOneWord(text))
  );
}

/** Parses some lines as a text of their own, and gives a fault its line in the whole. */
function parseLines(lines: readonly Line[], parse: BlockKind['parse']): ParsedGame {
  const game = parse(lines.map(({ text }) => text).join('\n'));
  if (game.ok) return game;
  const { line, column } = game.error.at;
  return failure({ ...game.error, at: { line: lines[line - 1].number, column } });
}

/**
 * Finds the games in lines as they arrive. A text is a list, in which every line must be an ID or a link, until it shows
 * itself to be prose. Lines that may belong to a typed grid or a block wait until that is known; the others do not.
 */
class GameFinder {
  #block: { readonly kind: BlockKind; readonly lines: Line[] } | null = null;
  #waiting: LooseLine[] = [];
  #hasFound = false;
  #isProse = false;
  #inFence = false;

  /** Takes a line, and gives the games that it completes. */
  *take(line: Line): Generator<FoundGame> {
    const block = this.#block;
    if (block?.kind.goesOn(line.text, block.lines[block.lines.length - 1].text) && !BARE_ID.test(line.text)) {
      block.lines.push(line);
      return;
    }
    if (block) yield* this.#endPart();
    const kind = BLOCK_KINDS.find(({ opens }) => opens(line.text));
    if (kind) {
      yield* this.#endPart();
      this.#block = { kind, lines: [line] };
    } else
      yield* this.#takeLoose({ text: line.text, number: line.number, ids: findIds(line.text, line.number) });
  }

  /** Takes the start or the end of a code fence. */
  *takeFence(): Generator<FoundGame> {
    this.#isProse = true;
    yield* this.#endPart();
    this.#inFence = !this.#inFence;
  }

  /** Takes the end of the text. If `eachLine`, a text with no puzzle has a fault for each line, and not just one. */
  *finish(eachLine: boolean): Generator<FoundGame> {
    const lines = this.#waiting;
    const grid = this.#waitingGrid();
    const isGrid = grid && (grid.ok || grid.error.kind !== 'not-a-puzzle');
    if (this.#hasFound || lines.some(({ ids }) => ids.length > 0) || !grid) yield* this.#endPart();
    else if (isGrid || !eachLine) yield () => grid;
    else for (const { text, number } of lines) yield () => asGame(parseIdLine(text, number));
  }

  /** Takes a line that is in no block. */
  *#takeLoose(line: LooseLine): Generator<FoundGame> {
    this.#isProse ||= isProse(line);
    const { text, ids } = line;
    // Until a game is found, a line with a bad ID among other words may be the title of a grid.
    const isDue = this.#hasFound
      ? ids.length > 0 || !this.#isProse
      : ids.length > 0 && (isOneWord(text) || ids.some((id) => id().ok));
    if (!isDue) {
      this.#waiting.push(line);
      return;
    }
    if (this.#waiting.length > 0) yield* this.#endPart();
    yield* this.#gamesIn(line);
  }

  /** A line with no ID is an error, unless it is prose and does not start with a size. */
  *#gamesIn({ text, number, ids }: LooseLine): Generator<FoundGame> {
    const isFault = ids.length === 0 && (!this.#isProse || /^\s*\d+x\d+\S{5}/i.test(text));
    for (const id of isFault ? [() => parseIdLine(text, number)] : ids) {
      this.#hasFound = true;
      yield () => ({ ...asGame(id()), line: number });
    }
  }

  /** Reads the waiting lines as a typed grid, if there are any. */
  #waitingGrid(): ParsedGame | null {
    return this.#waiting.length > 0
      ? parseLines(this.#waiting, (text) => asGame(parseTypedGrid(text)))
      : null;
  }

  /**
   * Yields the games in the open block or the waiting lines. A faulty grid counts only in a fence, as prose
   * can look like one.
   */
  *#endPart(): Generator<FoundGame> {
    const [block, lines, grid] = [this.#block, this.#waiting, this.#waitingGrid()];
    this.#block = null;
    this.#waiting = [];
    if (block) {
      this.#hasFound = true;
      yield () => ({ ...parseLines(block.lines, block.kind.parse), line: block.lines[0].number });
    } else if (grid && (grid.ok || (this.#inFence && grid.error.kind !== 'not-a-puzzle'))) {
      this.#hasFound = true;
      yield () => grid;
    } else for (const line of lines) yield* this.#gamesIn(line);
  }
}

/**
 * Finds the games in some lines, each as soon as it is whole, and gives up on too much text with none. Lines with text
 * give at least one result: if `eachLine` and there is no puzzle, a fault for each.
 */
export function* findGames(texts: Iterable<string>, eachLine: boolean): Generator<FoundGame> {
  const finder = new GameFinder();
  let [lineCount, size, line, total] = [0, 0, 0, 0];
  for (const item of linesWithText(texts)) {
    if (item !== FENCE) [size, line] = [size + item.text.length, item.number];
    if (++lineCount > MAX_LINES || size > MAX_FILE_MEBIBYTES * 2 ** 20)
      return yield () => failure({ kind: 'too-much-text', at: { line: line || 1, column: 1 } });
    for (const game of item === FENCE ? finder.takeFence() : finder.take(item)) {
      lineCount = size = 0;
      total++;
      yield game;
    }
  }
  for (const game of finder.finish(eachLine)) {
    total++;
    yield game;
  }
  if (total === 0 && (lineCount > 0 || !eachLine))
    yield () => failure({ kind: 'not-a-puzzle', at: { line: 1, column: 1 } });
}
